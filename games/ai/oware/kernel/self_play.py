"""Games against itself, which label positions. Only `games.ai.oware.fitting` needs it."""

import numpy as np

from games.ai.kernel.compiler import compiled, inlined
from games.ai.kernel.evaluation import SEED
from games.ai.kernel.rows import EVERY_PIT, seeds_in

from .evaluation import lines_of
from .rows import legal_pits, sow
from .search import BEYOND, FIRST_FRAME, FRAME, GUESS, is_over, search

_START = 4 * EVERY_PIT
_HINDSIGHT = 0.7
"""How much of a label comes from the next position's, and so from how the game went on."""


@inlined
def _look_back(labels: np.ndarray, first: int, last: int) -> None:
    """Mend the labels of a stretch in which each pit was the one that looked best."""
    for sample in range(last - 1, first - 1, -1):
        labels[sample] += _HINDSIGHT * (-labels[sample + 1] - labels[sample])


@compiled("void(i8[::1], i8[::1], i2[::1], f8[::1], i2[:, ::1], f4[::1], f4[::1], i8, f8)")
def play_and_label(
    work: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    dice: np.ndarray,
    picked: np.ndarray,
    labels: np.ndarray,
    leads: np.ndarray,
    depth: int,
    whim: float,
) -> None:
    """Fill `picked`, `labels` and `leads` with each position's lines, value and lead."""
    own = other = lead = stretch = 0
    frame = FIRST_FRAME
    for sample in range(len(labels)):
        if is_over(work, FIRST_FRAME, frame, own, other, lead) or frame > len(work) // 2:
            _look_back(labels, stretch, sample - 1)
            own = other = _START
            lead = 0
            stretch = sample
            frame = FIRST_FRAME
        work[frame] = own
        work[frame + 1] = other
        after = frame + FRAME
        pits = legal_pits(own, other)
        best = -BEYOND
        chosen = 0
        for pit in range(6):
            if pits >> pit & 1:
                mine, theirs, captured = sow(own, other, pit)
                way = (work, table, weights, after if captured else FIRST_FRAME, after)
                value = -search(*way, theirs, mine, -lead - captured, depth, GUESS, -BEYOND, -best)
                if value > best:
                    best = value
                    chosen = pit
        for place, line in enumerate(lines_of(own, other, lead, seeds_in(own + other))):
            picked[sample, place] = line
        labels[sample] = best / SEED
        leads[sample] = lead

        at_random = int(6 * dice[sample] / whim)
        if at_random < 6 and pits >> at_random & 1 and at_random != chosen:
            chosen = at_random
            _look_back(labels, stretch, sample)
            stretch = sample + 1
        mine, theirs, captured = sow(own, other, chosen)
        own, other = theirs, mine
        lead = -lead - captured
        frame = FIRST_FRAME if captured else after
