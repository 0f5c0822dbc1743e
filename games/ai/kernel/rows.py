"""The Classic rules again, on rows packed a byte a pit. A test holds them to the plain ones.

Pits are indexed 0-5 here. `own` is always the row of the side to move, and stores do not exist:
a sowing only reports the seeds that it gained. Holes go on from the pits: the mover's store is 6,
and the other row 7-12.
"""

import numpy as np

from games.engine import MAX_SEEDS

from .compiler import inlined

EVERY_PIT = 0x010101010101
STORE = 6
_LAP = 13


def _sowings() -> np.ndarray:
    """For each count and hole: what to add to either row, the seeds stored and the last hole."""
    table = np.zeros((_LAP, MAX_SEEDS + 1, 4), np.int64)
    for count in range(1, MAX_SEEDS + 1):
        for hole in range(_LAP):
            drops = [0] * _LAP
            drops[hole] = -count
            for step in range(1, count + 1):
                drops[(hole + step) % _LAP] += 1
            own = sum(drops[pit] << 8 * pit for pit in range(6))
            other = sum(drops[STORE + 1 + pit] << 8 * pit for pit in range(6))
            table[hole, count] = own, other, drops[STORE], (hole + count) % _LAP
    return table


_SOWINGS = _sowings()


@inlined
def seeds_at(row: int, pit: int) -> int:
    return (row >> 8 * pit) & 0xFF


@inlined
def seeds_in(row: int) -> int:
    """Sum a row: the product's sixth byte is the sum of all six."""
    return (row * EVERY_PIT >> 40) & 0xFF


@inlined
def scatter(own: int, other: int, hole: int, count: int) -> tuple[int, int, int, int]:
    """Sow the `count` seeds of a hole. Return both rows, the seeds stored and the last hole."""
    line = _SOWINGS[np.uint64(hole), np.uint64(count)]
    return own + line[0], other + line[1], line[2], line[3]


@inlined
def sow(own: int, other: int, pit: int) -> tuple[int, int, int, bool]:
    """Return both rows, unswept, the seeds gained and whether the last fell in the store."""
    own, other, gain, last = scatter(own, other, pit, seeds_at(own, pit))
    # A capture is too hard to foresee for a branch, so one of no seeds is made in its absence.
    landed = min(last, STORE - 1)
    facing = seeds_at(other, 5 - landed)
    captures = (last < STORE) & (seeds_at(own, landed) == 1) & (facing > 0)
    own -= captures << 8 * landed
    other -= captures * facing << 8 * (5 - landed)
    return own, other, gain + captures * (facing + 1), last == STORE
