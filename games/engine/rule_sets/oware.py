"""Oware, by the Abapa rules. Its stores only hold what is captured."""

from collections.abc import Sequence
from functools import cache
from itertools import count, islice, takewhile
from typing import TYPE_CHECKING

from games.engine.board import HOLES, PITS, Side
from games.engine.events import Capture, Drop, Event, Lift
from games.engine.outcome import Ending
from games.engine.sowing import Sowing

from .base import Remark, RuleSet

if TYPE_CHECKING:
    from games.engine.position import Position

_CAPTURED_AT = (2, 3)
_LAP = 2 * len(PITS)


class Oware(RuleSet):
    has_captures = True
    positions_recur = True
    only_seeds = 4
    has_own_notation = True

    def legal_pits(self, position: "Position") -> list[int]:
        """An empty row must be fed: then only the pits that reach it may be sown."""
        row = enumerate(position.row(position.to_move), 1)
        if any(position.row(position.to_move.other)):
            return [pit for pit, seeds in row if seeds]
        return [pit for pit, seeds in row if pit + seeds > len(PITS)]

    def ending(self, position: "Position") -> Ending | None:
        if position.sure_winner:
            return Ending.MORE_THAN_HALF
        if not self.legal_pits(position):
            return Ending.CANNOT_FEED
        return Ending.REPETITION if position in (position.earlier or ()) else None

    def move_seeds(self, position: "Position", pit: int) -> tuple[list[Event], "Position"]:
        side = position.to_move
        origin = side.row[pit - 1]
        counts = list(position.counts)
        drops = _drops(origin, counts[origin])
        events: list[Event] = [Lift(origin, counts[origin]), *drops]
        counts[origin] = 0
        for drop in drops:
            counts[drop.hole] += 1

        chain = _chain(counts, side, drops[-1].hole)
        if not _is_grand_slam(counts, side, chain):
            for hole in chain:
                events.append(Capture((hole,), side.store, counts[hole]))
                counts[side.store] += counts[hole]
                counts[hole] = 0
        return events, position.with_counts(counts, side.other)

    def remark(self, sowing: Sowing) -> Remark | None:
        path = sowing.path
        last = path[-1]
        makes_a_capture = sowing.before.counts[last] + path.count(last) in _CAPTURED_AT
        if last in sowing.side.other.row and makes_a_capture and not sowing.captured:
            return Remark.SPARED_THE_ROW
        return Remark.SKIPPED_ITS_PIT if len(path) >= _LAP else None


@cache
def _drops(origin: int, seeds: int) -> tuple[Drop, ...]:
    """Drop a seed in each pit after the origin, passing over it and both stores."""
    skipped = (origin, Side.SOUTH.store, Side.NORTH.store)
    onward = (hole % HOLES for hole in count(origin + 1))
    return tuple(islice((Drop(hole) for hole in onward if hole not in skipped), seeds))


def _chain(counts: Sequence[int], side: Side, last: int) -> list[int]:
    """Return the last pit and those before it, while they are theirs and hold two or three."""
    row = side.other.row
    backwards = range(last, row.start - 1, -1) if last in row else ()
    return list(takewhile(lambda hole: counts[hole] in _CAPTURED_AT, backwards))


def _is_grand_slam(counts: Sequence[int], side: Side, chain: list[int]) -> bool:
    """A chain that would take every seed of their row takes none."""
    return not any(counts[hole] for hole in side.other.row if hole not in chain)
