"""A guess at the final margin, by a network like Kalah's with two more inputs.

The lead matters here, as the game ends once it exceeds the seeds in play.
"""

import numpy as np

from games.ai.kernel.compiler import inlined
from games.ai.kernel.evaluation import COUNTS, SEED, output_of, pit_lines
from games.engine import MAX_SEEDS

_BIGGEST_LEAD = 24
_LEVEL_LINE = 12 * COUNTS + _BIGGEST_LEAD
_NO_SEEDS_LINE = _LEVEL_LINE + _BIGGEST_LEAD + 1
OUTPUT_LINE = _NO_SEEDS_LINE + MAX_SEEDS + 1
LINES_PICKED = 14


@inlined
def lines_of(own: int, other: int, lead: int, in_play: int) -> tuple[int, ...]:
    lead_line = _LEVEL_LINE + max(min(lead, _BIGGEST_LEAD), -_BIGGEST_LEAD)
    return (*pit_lines(own, other, 0), lead_line, _NO_SEEDS_LINE + in_play)


@inlined
def evaluate(weights: np.ndarray, own: int, other: int, lead: int, in_play: int) -> int:
    """With weights of zero, this counts only what is captured."""
    gain = output_of(weights, (*lines_of(own, other, lead, in_play), OUTPUT_LINE))
    return lead * SEED + max(min(gain, in_play * SEED), -in_play * SEED)
