"""Which sowing the exact search tries first: the cheapest proof, not the biggest win."""

import numpy as np

from .compiler import inlined
from .evaluation import SEED, evaluate
from .machine import either
from .pit_sets import only, take_first
from .workspace import AGAIN, GAIN, OTHER, OWN, PROMISE, TAKEN, place_of

# Sowings that shrink the game come early. Both bonuses were tuned on node counts.
_PER_GAIN = 5 * SEED // 4
_FOR_AGAIN = 3 * SEED


@inlined
def weigh_promises(work: np.ndarray, weights: np.ndarray, frame: int, pits: int, lead: int) -> None:
    """Give each of these sowings a promise, for a mover who needs a net gain of `lead`."""
    # Net gains go in steps of two, so the line between enough and too little is one below.
    line = (lead - 1) * SEED
    while pits:
        pit, pits = take_first(pits)
        at = place_of(frame, pit)
        gain, again = work[at + GAIN], work[at + AGAIN]
        guess = evaluate(weights, work[at + OWN], work[at + OTHER])
        spare = gain * SEED + either(again != 0, guess, -guess) - line
        # Seeds to spare count half as much as seeds that are lacking.
        work[at + PROMISE] = min(spare, spare >> 1) + gain * _PER_GAIN + again * _FOR_AGAIN


@inlined
def most_promising(work: np.ndarray, frame: int, pits: int) -> int:
    """Return the most promising of these pits, and among equals the one nearest the store."""
    best = TAKEN
    for pit in range(6):
        # The pit rides in the three lowest bits, so that one maximum finds both.
        promise = work[place_of(frame, pit) + PROMISE] << 3 | pit
        best = max(best, either(pits & only(pit) != 0, promise, TAKEN))
    return best & 7
