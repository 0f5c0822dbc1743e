"""A player's share of best moves over their reviewed games, and their commonest mistake."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Self

from django.db import IntegrityError, transaction
from django.db.models import Q

from games.engine import Side
from games.models import Player

from .models import Grades
from .reasons import Fault
from .review import Review

GAMES_COUNTED = 20
_FEWEST_FOR_A_TREND = 4


def record(review: Review) -> None:
    """Keep the grades of a review that is whole."""
    game = review.game
    if review.missing or review.hidden:
        return
    if not game.allows.trend or Grades.objects.filter(game=game).exists():
        return
    grades = []
    for side in [Side.SOUTH] if game.computer else Side:
        if own := [verdict for verdict in review.choices_of(side) if verdict.exact]:
            best = sum(not verdict.cost for verdict in own)
            faults = [verdict.reason.fault.value for verdict in own if verdict.reason]
            grades.append(Grades(game=game, side=side, moves=len(own), best=best, faults=faults))
    # Another page may have been first, or the game may just have been deleted.
    with suppress(IntegrityError), transaction.atomic():
        Grades.objects.bulk_create(grades)


@dataclass(frozen=True)
class Trend:
    games: Sequence[Grades]
    """The oldest first."""

    @classmethod
    def of(cls, player: Player) -> Self:
        if player.pk is None:
            return cls([])
        own = Q(game__south=player, side=Side.SOUTH) | Q(game__north=player, side=Side.NORTH)
        latest = Grades.objects.filter(own).order_by("-game__finished_at", "-pk")[:GAMES_COUNTED]
        return cls(list(latest)[::-1])

    @property
    def percent(self) -> int:
        return _percent(self.games)

    @property
    def halves(self) -> tuple[int, int] | None:
        """The share in the earlier half of the games, and in the later."""
        if len(self.games) < _FEWEST_FOR_A_TREND:
            return None
        middle = len(self.games) // 2
        return _percent(self.games[:middle]), _percent(self.games[middle:])

    @property
    def commonest(self) -> tuple[Fault, int] | None:
        kinds = Counter(fault for game in self.games for fault in game.faults)
        repeated = ((Fault(fault), times) for fault, times in kinds.most_common(1) if times > 1)
        return next(repeated, None)


def _percent(games: Sequence[Grades]) -> int:
    return round(100 * sum(game.best for game in games) / sum(game.moves for game in games))
