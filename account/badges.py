"""What waits for a visitor, as the navigation shows it."""

from dataclasses import dataclass
from functools import cached_property

from django.http import HttpRequest

from daily import clock
from daily.tries import tries_of
from friends.listing import count_waiting_for
from games.visitors import get_player


@dataclass
class Badges:
    request: HttpRequest
    showing: str
    """The key in the page's address. A game that is in view needs no badge."""

    @cached_property
    def daily_is_unplayed(self) -> bool:
        tries = tries_of(get_player(self.request))
        return not tries.filter(board=clock.today(), score__isnull=False).exists()

    @cached_property
    def friends_waiting(self) -> int:
        return count_waiting_for(get_player(self.request), besides=self.showing)


def for_navigation(request: HttpRequest) -> dict[str, object]:
    """Give templates the badges. A partial that does not ask costs no query."""
    showing = request.resolver_match.kwargs.get("key", "") if request.resolver_match else ""
    return {"badges": Badges(request, showing)}
