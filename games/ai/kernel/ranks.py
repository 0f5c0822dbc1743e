"""A number for every position: its index in the endgame tables and its key in the hash."""

from math import comb

import numpy as np

from .compiler import inlined
from .rows import EVERY_PIT, seeds_at

RANK_BITS = 47
"""Enough for every position of up to 72 seeds."""

_BINOMIALS = np.array(
    [comb(min(seeds, 72) + pit, pit + 1) for pit in range(12) for seeds in range(128)], np.int64
)


@inlined
def rank(own: int, other: int) -> int:
    """Number the positions without gaps, those with fewer seeds in play first.

    The running totals of the twelve pits, each plus its place, rise strictly, so the
    combinatorial number system applies. One multiplication gives a row's six totals.
    """
    first = own * EVERY_PIT
    second = (other + seeds_at(first, 5)) * EVERY_PIT
    total = 0
    for pit in range(6):
        total += _BINOMIALS[pit * 128 + (first >> 8 * pit & 127)]
        total += _BINOMIALS[(pit + 6) * 128 + (second >> 8 * pit & 127)]
    return total
