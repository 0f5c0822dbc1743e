"""Kalah, which pages call Classic. The house rules each change one of its two last methods."""

from collections.abc import Sequence
from functools import cache
from itertools import count, islice
from typing import TYPE_CHECKING

from games.engine.board import HOLES, Side, facing
from games.engine.events import Capture, Drop, Event, Lift
from games.engine.outcome import Ending

from .base import RuleSet

if TYPE_CHECKING:
    from games.engine.position import Position


class Kalah(RuleSet):
    """A last seed in an empty pit of one's own captures, if the facing pit has seeds."""

    has_captures = True

    def legal_pits(self, position: "Position") -> list[int]:
        return [pit for pit, seeds in enumerate(position.row(position.to_move), 1) if seeds]

    def ending(self, position: "Position") -> Ending | None:
        both_have_seeds = any(position.row(Side.SOUTH)) and any(position.row(Side.NORTH))
        return None if both_have_seeds else Ending.EMPTY_ROW

    def move_seeds(self, position: "Position", pit: int) -> tuple[list[Event], "Position"]:
        side = position.to_move
        counts = list(position.counts)
        events: list[Event] = []

        last = side.row[pit - 1]
        while True:
            events.append(Lift(last, counts[last]))
            drops = _drops(side, last, counts[last])
            counts[last] = 0
            for drop in drops:
                counts[drop.hole] += 1
            events += drops
            last = drops[-1].hole
            if last == side.store or not self.lifts_again(counts, last):
                break

        if pits := self.captured_pits(counts, side, last):
            seeds = sum(counts[hole] for hole in pits)
            for hole in pits:
                counts[hole] = 0
            counts[side.store] += seeds
            events.append(Capture(pits, side.store, seeds))

        to_move = side if last == side.store else side.other
        return events, position.with_counts(counts, to_move)

    def lifts_again(self, counts: Sequence[int], last: int) -> bool:
        """Say whether the sowing goes on from the pit that its last seed has fallen into."""
        return False

    def captured_pits(self, counts: Sequence[int], side: Side, last: int) -> tuple[int, ...]:
        """Return the pits that `side` empties into its store, when its sowing ends in `last`."""
        if last in side.row and counts[last] == 1 and counts[facing(last)]:
            return last, facing(last)
        return ()


@cache
def _drops(side: Side, pit: int, seeds: int) -> tuple[Drop, ...]:
    """Drop a seed in each hole after the pit, passing over the other side's store."""
    onward = (hole % HOLES for hole in count(pit + 1))
    drops = (Drop(hole) for hole in onward if hole != side.other.store)
    return tuple(islice(drops, seeds))
