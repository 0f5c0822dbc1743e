"""A player's wins, ties and losses against each level."""

from collections import Counter
from dataclasses import dataclass

from django.db.models import Count

from .engine import Side
from .models import Game, Kind, Player


@dataclass(frozen=True, slots=True)
class Row:
    level: str
    helped: bool
    """Games with undo or hints are counted apart."""
    won: int
    tied: int
    lost: int


def record_of(player: Player) -> list[Row]:
    """Return a row for every level, and one more for each where help was used."""
    counts: Counter[tuple[str, bool, str]] = Counter()
    if player.pk:
        games = Game.objects.filter(south=player, kind=Kind.COMPUTER).exclude(winner="")
        groups = games.values_list("computer", "used_undo", "used_hints", "winner")
        for level, undo, hints, winner, count in groups.annotate(Count("pk")):
            counts[level, undo or hints, winner] += count
    rows = []
    for level in Player.Level:
        for helped in (False, True):
            results = [counts[level, helped, end] for end in (Side.SOUTH, Game.TIE, Side.NORTH)]
            if any(results) or not helped:
                rows.append(Row(str(level.label), helped, *results))
    return rows
