"""The rules again, on rows packed a byte a pit. A property test holds them to the plain ones.

Pits are indexed 0-5 here. `own` is always the row of the side to move, and stores do not exist:
a sowing only reports the seeds that it gained.
"""

import numpy as np

from games.engine import MAX_SEEDS

from .compiler import inlined

EVERY_PIT = 0x010101010101
STORE = 6
_LAP = 13


def _sowings() -> np.ndarray:
    """For each count and pit: what to add to either row, the seeds stored and the last hole."""
    table = np.zeros((MAX_SEEDS + 1, 8, 4), np.int64)
    for count in range(1, MAX_SEEDS + 1):
        for pit in range(6):
            drops = [0] * _LAP
            for step in range(1, count + 1):
                drops[(pit + step) % _LAP] += 1
            own = int.from_bytes(drops[:STORE], "little") - (count << 8 * pit)
            other = int.from_bytes(drops[STORE + 1 :], "little")
            table[count, pit] = own, other, drops[STORE], (pit + count) % _LAP
    return table.ravel()


_SOWINGS = _sowings()


@inlined
def seeds_at(row: int, pit: int) -> int:
    return (row >> 8 * pit) & 0xFF


@inlined
def seeds_in(row: int) -> int:
    """Sum a row: the product's sixth byte is the sum of all six."""
    return (row * EVERY_PIT >> 40) & 0xFF


@inlined
def sow(own: int, other: int, pit: int) -> tuple[int, int, int, bool]:
    """Return both rows, unswept, the seeds gained and whether the last fell in the store."""
    at = (seeds_at(own, pit) * 8 + pit) * 4
    own += _SOWINGS[at]
    other += _SOWINGS[at + 1]
    gain = _SOWINGS[at + 2]
    last = _SOWINGS[at + 3]
    # A capture is too hard to foresee for a branch, so one of no seeds is made in its absence.
    landed = min(last, STORE - 1)
    facing = seeds_at(other, 5 - landed)
    captures = (last < STORE) & (seeds_at(own, landed) == 1) & (facing > 0)
    own -= captures << 8 * landed
    other -= captures * facing << 8 * (5 - landed)
    return own, other, gain + captures * (facing + 1), last == STORE
