"""What waits for a visitor, as the navigation shows it."""

from dataclasses import dataclass
from datetime import date
from functools import cached_property

from daily import clock
from daily.models import FirstTry
from daily.streaks import DayPlayed
from friends.listing import count_waiting_for
from games.models import Game, Kind
from games.requests import Request
from groups import challenges


@dataclass
class Badges:
    request: Request
    showing: str
    """The link of the match that is in view, which needs no badge."""

    @property
    def daily_is_unplayed(self) -> bool:
        return all(day != clock.today() for day, _zone, _streak in self._latest_days)

    @property
    def something_waits(self) -> bool:
        """A newcomer is left alone with the board."""
        return bool(self.request.player.pk and (self.daily_is_unplayed or self.friends_waiting))

    @property
    def streak(self) -> int:
        if not self._latest_days:
            return 0
        day, zone, streak = self._latest_days[0]
        return streak if DayPlayed.now().follows(DayPlayed(day, zone)) else 0

    @cached_property
    def _latest_days(self) -> list[tuple[date, str, int]]:
        """After a move to the west, two finished days can lie ahead of today."""
        finished = FirstTry.objects.of(self.request.player).exclude(score=None)
        return list(finished.order_by("-board").values_list("board", "zone", "streak")[:3])

    @cached_property
    def plays_by_link(self) -> bool:
        """Most visitors never have, and so need neither a count of such games nor a stream."""
        return Game.objects.played_by(self.request.player).filter(kind=Kind.FRIEND).exists()

    @cached_property
    def friends_waiting(self) -> int:
        challenged = challenges.count_waiting_for(self.request.player)
        if not self.plays_by_link:
            return challenged
        return challenged + count_waiting_for(self.request.player, besides=self.showing)


def for_navigation(request: Request) -> dict[str, object]:
    """Give templates the badges. A partial that does not ask costs no query."""
    route = request.resolver_match
    showing = route.kwargs["key"] if route and route.view_name == "friends:match" else ""
    return {"badges": Badges(request, showing)}
