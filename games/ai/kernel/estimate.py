"""Alpha-beta with the evaluation at its leaves, for positions too big to prove."""

import numpy as np

from .compiler import compiled
from .entries import nearest_share
from .evaluation import SEED, evaluate
from .ranks import rank
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by
from .workspace import (
    AGAIN,
    FRAME,
    GAIN,
    NODES_LEFT,
    OTHER,
    OWN,
    PROMISE,
    RULES,
    TABLE,
    TABLE_SEEDS,
    WEIGHTS,
    take_most_promising,
)

BEYOND = 200 * SEED


@compiled(f"i8(i8[::1], {TABLE}, {WEIGHTS}, i8, i8, i8, i8, i8, i8)")
def estimate(
    work: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    frame: int,
    own: int,
    other: int,
    depth: int,
    alpha: int,
    beta: int,
) -> int:
    """Return the mover's net gain as seen `depth` turns ahead, unless the nodes run out."""
    seeds = seeds_in(own) + seeds_in(other)
    if own == 0 or other == 0:
        return (2 * seeds_in(own) - seeds) * SEED
    if seeds <= work[TABLE_SEEDS]:
        return (2 * nearest_share(table, rank(own, other), seeds) - seeds) * SEED
    if depth == 0:
        return evaluate(weights, own, other)
    work[NODES_LEFT] -= 1
    if work[NODES_LEFT] < 0:
        return 0

    end = frame
    for pit in range(5, -1, -1):
        if seeds_at(own, pit):
            mine, theirs, gain, again = sow_by(work[RULES], own, other, pit)
            if not again:
                mine, theirs = theirs, mine
            guess = evaluate(weights, mine, theirs) if depth > 1 else 0
            work[end + OWN], work[end + OTHER] = mine, theirs
            work[end + GAIN], work[end + AGAIN] = gain * SEED, again
            work[end + PROMISE] = gain * SEED + (guess + SEED if again else -guess)
            end += 8

    best, below = -BEYOND, frame + FRAME
    for _ in range(frame, end, 8):
        at = take_most_promising(work, frame, end)
        mine, theirs, gain = work[at + OWN], work[at + OTHER], work[at + GAIN]
        if work[at + AGAIN]:
            low, high = alpha - gain, beta - gain
            value = gain + estimate(work, table, weights, below, mine, theirs, depth, low, high)
        else:
            low, high, left = gain - beta, gain - alpha, depth - 1
            value = gain - estimate(work, table, weights, below, mine, theirs, left, low, high)
        best = max(best, value)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return best
