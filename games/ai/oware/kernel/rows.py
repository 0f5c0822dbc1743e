"""Oware's rules again, on rows packed a byte a pit. A test holds them to the plain ones.

Pits are indexed 0-5, and `own` is the row of the side to move.
"""

from itertools import cycle, islice

import numpy as np

from games.ai.kernel.compiler import compiled, inlined
from games.ai.kernel.rows import seeds_at
from games.engine import MAX_SEEDS


def _sowings() -> np.ndarray:
    """For each pit and count: what to add to either row, and their pit that gets the last seed.

    That is negative if it falls into one's own row.
    """
    table = np.zeros((6, MAX_SEEDS + 1, 3), np.int64)
    for pit in range(6):
        onward = [(pit + step) % 12 for step in range(1, 12)]
        for count in range(1, MAX_SEEDS + 1):
            path = list(islice(cycle(onward), count))
            own = sum(1 << 8 * hole for hole in path if hole < 6) - (count << 8 * pit)
            other = sum(1 << 8 * (hole - 6) for hole in path if hole >= 6)
            table[pit, count] = own, other, path[-1] - 6
    return table


_SOWINGS = _sowings()


@compiled("i8(i8, i8)")
def legal_pits(own: int, other: int) -> int:
    """Return a bit for each."""
    pits = 0
    for pit in range(6):
        fewest = 1 if other else 6 - pit
        pits |= (seeds_at(own, pit) >= fewest) << pit
    return pits


@inlined
def _is_captured(row: int, pit: int) -> bool:
    return pit >= 0 and 2 <= seeds_at(row, pit) <= 3


@compiled("UniTuple(i8, 3)(i8, i8, i8)")
def sow(own: int, other: int, pit: int) -> tuple[int, int, int]:
    """Return both rows, and the seeds captured."""
    line = _SOWINGS[np.uint64(pit), np.uint64(seeds_at(own, pit))]
    own += line[0]
    other += line[1]
    last = line[2]
    left = other
    captured = 0
    while _is_captured(left, last):
        captured += seeds_at(left, last)
        left &= ~(0xFF << 8 * last)
        last -= 1
    if left == 0:  # A grand slam.
        return own, other, 0
    return own, left, captured
