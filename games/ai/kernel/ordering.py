"""Which sowing the exact search tries first: the cheapest proof, not the biggest win.

A sowing's promise starts from a rule of thumb on the evaluation. A second network corrects it,
which was fitted to the nodes that proofs really took. Its weights follow the evaluation's.
"""

import numpy as np

from .compiler import inlined
from .evaluation import COUNTS, OUTPUT_LINE, SEED, evaluate, output_of, pit_lines
from .machine import either
from .pit_sets import only, take_first
from .workspace import AGAIN, GAIN, OTHER, OWN, PROMISE, TAKEN, place_of

# Sowings that shrink the game come early. Both bonuses were tuned on node counts.
_PER_GAIN = 5 * SEED // 4
_FOR_AGAIN = 3 * SEED

# The network has lines for the pits, then for the seeds to spare, then for its output. The last
# two kinds come twice: for a sowing that ends the turn, and for one that earns another.
_SPARE_STEPS = 64
_SPARE_STEP = SEED // 2
FIRST_LINE = OUTPUT_LINE + 1
_FIRST_SPARE_LINE = FIRST_LINE + 12 * COUNTS
FIRST_OUTPUT_LINE = _FIRST_SPARE_LINE + 2 * _SPARE_STEPS
ALL_LINES = FIRST_OUTPUT_LINE + 2


@inlined
def seeds_to_spare(
    weights: np.ndarray, own: int, other: int, gain: int, again: int, lead: int
) -> int:
    """Guess by how much a sowing is enough, for a mover who needs a net gain of `lead`."""
    guess = evaluate(weights, own, other)
    # Net gains go in steps of two, so the line between enough and too little is one below.
    return (gain - lead + 1) * SEED + either(again != 0, guess, -guess)


@inlined
def rule_of_thumb(spare: int, gain: int, again: int) -> int:
    """Seeds to spare count half as much as seeds that are lacking."""
    return min(spare, spare >> 1) + gain * _PER_GAIN + again * _FOR_AGAIN


@inlined
def correction_lines(own: int, other: int, spare: int, again: int) -> tuple[int, ...]:
    step = min(max(spare // _SPARE_STEP + _SPARE_STEPS // 2, 0), _SPARE_STEPS - 1)
    spare_line = _FIRST_SPARE_LINE + again * _SPARE_STEPS + step
    return (*pit_lines(own, other, FIRST_LINE), spare_line, FIRST_OUTPUT_LINE + again)


@inlined
def weigh_promises(work: np.ndarray, weights: np.ndarray, frame: int, pits: int, lead: int) -> None:
    """Give each of these sowings a promise, for a mover who needs a net gain of `lead`."""
    while pits:
        pit, pits = take_first(pits)
        at = place_of(frame, pit)
        own, other = work[at + OWN], work[at + OTHER]
        gain, again = work[at + GAIN], work[at + AGAIN]
        spare = seeds_to_spare(weights, own, other, gain, again, lead)
        correction = output_of(weights, correction_lines(own, other, spare, again))
        work[at + PROMISE] = rule_of_thumb(spare, gain, again) + correction


@inlined
def most_promising(work: np.ndarray, frame: int, pits: int) -> int:
    """Return the most promising of these pits, and among equals the one nearest the store."""
    best = TAKEN
    for pit in range(6):
        # The pit rides in the three lowest bits, so that one maximum finds both.
        promise = work[place_of(frame, pit) + PROMISE] << 3 | pit
        best = max(best, either(pits & only(pit) != 0, promise, TAKEN))
    return best & 7
