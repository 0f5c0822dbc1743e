"""The shape of the board.

A *hole* is a pit or a store. Holes are indexed counterclockwise: South's pits are 0-5, South's
store 6, North's pits 7-12 and North's store 13. A *pit number* is 1-6, from its owner's left.
"""

from enum import StrEnum
from functools import cached_property

PITS = (1, 2, 3, 4, 5, 6)
HOLES = 14
MAX_SEEDS = 72


class Side(StrEnum):
    """One of the two seats. South is the bottom row."""

    SOUTH = "s"
    NORTH = "n"

    @classmethod
    def owning(cls, hole: int) -> "Side":
        return cls.SOUTH if hole < HOLES // 2 else cls.NORTH

    @cached_property
    def other(self) -> "Side":
        return Side.NORTH if self is Side.SOUTH else Side.SOUTH

    @cached_property
    def store(self) -> int:
        """The hole that is this side's store."""
        return 6 if self is Side.SOUTH else 13

    @cached_property
    def row(self) -> range:
        """The holes that are this side's pits, from pit 1 to pit 6."""
        return range(6) if self is Side.SOUTH else range(7, 13)


def facing(hole: int) -> int:
    """Return the hole straight across the board from a pit."""
    return 12 - hole
