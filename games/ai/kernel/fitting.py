"""The self-play that labels positions. Only `games.ai.solver.fitting` needs it."""

import numpy as np

from .compiler import compiled
from .estimate import BEYOND, estimate
from .evaluation import SEED
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by
from .workspace import FIRST_FRAME, RULES, TABLE, WEIGHTS


@compiled(f"void(i8[::1], {TABLE}, {WEIGHTS}, i8[::1], f8[::1], i8[:, ::1], f4[::1], i8, f8)")
def play_and_label(
    work: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    starts: np.ndarray,
    dice: np.ndarray,
    rows: np.ndarray,
    labels: np.ndarray,
    depth: int,
    whim: float,
) -> None:
    """Fill `rows` from games against itself, and label each with what a short search sees."""
    own = other = games = 0
    for sample in range(len(labels)):
        if own == 0 or other == 0 or seeds_in(own) + seeds_in(other) <= 12:
            own = other = starts[games % len(starts)]
            games += 1
        best, chosen = -BEYOND, 0
        for pit in range(5, -1, -1):
            if seeds_at(own, pit):
                mine, theirs, gain, again = sow_by(work[RULES], own, other, pit)
                gain *= SEED
                if again:
                    value = gain + estimate(
                        work, table, weights, FIRST_FRAME, mine, theirs, depth, best - gain, BEYOND
                    )
                else:
                    value = gain - estimate(
                        work, table, weights, FIRST_FRAME, theirs, mine, depth, -BEYOND, gain - best
                    )
                if value > best:
                    best, chosen = value, pit
        rows[sample, 0], rows[sample, 1], labels[sample] = own, other, best / SEED
        if dice[sample] < whim and seeds_at(own, int(6 * dice[sample] / whim)):
            chosen = int(6 * dice[sample] / whim)
        mine, theirs, gain, again = sow_by(work[RULES], own, other, chosen)
        own, other = (mine, theirs) if again else (theirs, mine)
