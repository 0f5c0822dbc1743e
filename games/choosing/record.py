"""A player's wins, ties and losses against each level."""

from collections import Counter
from dataclasses import dataclass
from itertools import product

from django.db.models import Count

from games.engine import Rules, Side
from games.models import Game, Player
from games.models.kind import ON_THE_LADDER

from .ladder import RUNGS, Rung, nearest_level, rungs_for

_ENDS = (Side.SOUTH, Game.TIE, Side.NORTH)


@dataclass(frozen=True, slots=True)
class RecordRow:
    level: str
    helped: bool
    """Games with undo or hints are counted apart."""
    won: int
    tied: int
    lost: int
    rung: Rung
    rules: Rules = Rules.KALAH
    """Each rule set has its own counts, and its own stars."""

    @property
    def is_beaten(self) -> bool:
        return bool(self.won) and not self.helped


def record_of(player: Player) -> list[RecordRow]:
    """Return a row for every level, and more where help or house rules were used."""
    counts: Counter[tuple[str, str, bool, str]] = Counter()
    if player.pk:
        games = Game.objects.filter(south=player, kind__in=ON_THE_LADDER).finished()
        groups = games.values_list("computer", "rules", "used_undo", "used_hints", "winner")
        for level, rules, undo, hints, winner, count in groups.annotate(Count("pk")):
            counts[level, rules, undo or hints, winner] += count
    rows = []
    for rung, rules, helped in product(RUNGS, Rules, (False, True)):
        won, tied, lost = (counts[rung.level, rules, helped, end] for end in _ENDS)
        if won or tied or lost or (rules.is_default and not helped):
            rows.append(RecordRow(rung.name, helped, won, tied, lost, rung, rules))
    return rows


def played(record: list[RecordRow]) -> list[RecordRow]:
    return [row for row in record if row.won or row.tied or row.lost]


@dataclass(frozen=True, slots=True)
class Stop:
    """A rung on one player's way up the ladder."""

    rung: Rung
    is_beaten: bool
    is_next: bool


def way_up(record: list[RecordRow], player: Player) -> list[Stop]:
    """The next is the first that is still to be beaten, from the player's own opponent upwards."""
    beaten = {row.rung for row in record if row.is_beaten and row.rules == player.rules}
    rules = Rules(player.rules)
    rungs = rungs_for(rules)
    ahead = rungs[Player.Level.values.index(nearest_level(player.level, rules)) :]
    following = next((rung for rung in ahead if rung not in beaten), None)
    return [Stop(rung, rung in beaten, rung == following) for rung in rungs]
