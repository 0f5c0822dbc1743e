"""What waits for a visitor, as the navigation shows it."""

from dataclasses import dataclass
from functools import cached_property

from daily import clock
from daily.models import FirstTry
from friends.listing import count_waiting_for
from games.models import Game, Kind
from games.requests import Request


@dataclass
class Badges:
    request: Request
    showing: str
    """The key in the page's address. A game that is in view needs no badge."""

    @cached_property
    def daily_is_unplayed(self) -> bool:
        tries = FirstTry.objects.of(self.request.player)
        return not tries.filter(board=clock.today(), score__isnull=False).exists()

    @cached_property
    def plays_by_link(self) -> bool:
        """Most visitors never have, and so need neither the count below nor a stream."""
        return Game.objects.played_by(self.request.player).filter(kind=Kind.FRIEND).exists()

    @cached_property
    def friends_waiting(self) -> int:
        if not self.plays_by_link:
            return 0
        return count_waiting_for(self.request.player, besides=self.showing)


def for_navigation(request: Request) -> dict[str, object]:
    """Give templates the badges. A partial that does not ask costs no query."""
    showing = request.resolver_match.kwargs.get("key", "") if request.resolver_match else ""
    return {"badges": Badges(request, showing)}
