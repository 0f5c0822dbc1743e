"""Sets of pits, packed as a row with one seed in each member.

A loop over a set asks no question about each pit, so the processor has few branches to guess.
"""

from .compiler import inlined
from .machine import trailing_zeros
from .rows import EVERY_PIT


@inlined
def filled_pits(row: int) -> int:
    """Return the pits that hold seeds. Adding 127 carries into a byte's top bit unless it is 0."""
    return (row + 127 * EVERY_PIT) >> 7 & EVERY_PIT


@inlined
def only(pit: int) -> int:
    return 1 << 8 * pit


@inlined
def take_first(pits: int) -> tuple[int, int]:
    """Return the lowest pit of a set that is not empty, and the set without it."""
    return trailing_zeros(pits) >> 3, pits & pits - 1


@inlined
def has_several(pits: int) -> bool:
    return pits & pits - 1 != 0
