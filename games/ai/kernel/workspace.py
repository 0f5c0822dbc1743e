"""The layout of a search's scratch array: three numbers, then the sowings waiting at each level."""

import numpy as np

from .compiler import inlined

NODES_LEFT, TABLE_SEEDS, RULES = range(3)
FIRST_FRAME = 8
FRAME = 6 * 8
"""Room for six sowings of eight numbers."""
OWN, OTHER, GAIN, AGAIN, RANK, PROMISE = range(6)
DEPTH = 72 * 31
"""No game is longer: each seed is stored once, and two rows advance for only so long."""

TABLE = "Array(u1, 1, 'C', readonly=True)"
WEIGHTS = "Array(i2, 1, 'C', readonly=True)"
TAKEN = -(1 << 40)


@inlined
def place_of(frame: int, pit: int) -> int:
    """Return where the exact search keeps the sowing of a pit."""
    return frame + 8 * pit


@inlined
def take_most_promising(work: np.ndarray, frame: int, end: int) -> int:
    """Return where the most promising sowing not yet taken is, or 0 if there is none."""
    found, best = 0, TAKEN
    for at in range(frame, end, 8):
        if work[at + PROMISE] > best:
            found, best = at, work[at + PROMISE]
    if found:
        work[found + PROMISE] = TAKEN
    return found
