"""Alpha-beta to a fixed depth, counting only the seeds stored: the eyes of the lower levels."""

import numpy as np

from .compiler import compiled, inlined
from .rows import seeds_at, seeds_in
from .rule_sets import NO_CAPTURE, sow_by

_BEYOND = 100


@inlined
def _depth_after_free_turn(rules: int, depth: int) -> int:
    """Without captures, chains are all that there is to see, so they use up no depth."""
    return depth if rules == NO_CAPTURE else depth - 1


@compiled("i8(i8[::1], i8, i8, i8, i8, i8, i8)")
def _net_gain(
    budget: np.ndarray, rules: int, own: int, other: int, depth: int, alpha: int, beta: int
) -> int:
    """Return the mover's gain less the opponent's, within `depth` sowings."""
    if own == 0 or other == 0:
        return seeds_in(own) - seeds_in(other)
    budget[0] -= 1
    if depth == 0 or budget[0] < 0:
        return 0
    best = -_BEYOND
    # Two passes from the store backwards: first the pits that go again, then the rest.
    for step in range(12):
        pit = 5 - step % 6
        count = seeds_at(own, pit)
        if count == 0 or (count + pit == 6) != (step < 6):
            continue
        mine, theirs, gain, again = sow_by(rules, own, other, pit)
        if again:
            low, high, left = alpha - gain, beta - gain, _depth_after_free_turn(rules, depth)
            value = gain + _net_gain(budget, rules, mine, theirs, left, low, high)
        else:
            low, high = gain - beta, gain - alpha
            value = gain - _net_gain(budget, rules, theirs, mine, depth - 1, low, high)
        best = max(best, value)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return best


@compiled("i8(i8[::1], i8, i8, i8, i8)")
def best_pits(budget: np.ndarray, rules: int, own: int, other: int, max_depth: int) -> int:
    """Return a bit for each pit that is best at the deepest depth that `budget[0]` nodes finish."""
    chosen = 0
    for depth in range(max_depth):
        best, found = -_BEYOND, 0
        for pit in range(5, -1, -1):
            if seeds_at(own, pit) == 0:
                continue
            mine, theirs, gain, again = sow_by(rules, own, other, pit)
            # The window opens just below the best so far, so that a tie is seen as one.
            low, high = best - 1 - gain, _BEYOND - gain
            if again:
                left = _depth_after_free_turn(rules, depth + 1)
                value = gain + _net_gain(budget, rules, mine, theirs, left, low, high)
            else:
                value = gain - _net_gain(budget, rules, theirs, mine, depth, -high, -low)
            if value > best:
                best, found = value, 0
            if value == best:
                found |= 1 << pit
        if budget[0] < 0 and chosen:
            break
        chosen = found
    return chosen
