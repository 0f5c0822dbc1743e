"""Trying every way to play one turn."""

import numpy as np

from .compiler import compiled
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by

PIT_MASK = 7
_SOWING = PIT_MASK + 1
_SEED = 128 * _SOWING
"""A seed outweighs the sowings of any turn: all but the last store one, of 72 at most."""


@compiled("i8(i8[::1], i8, i8, i8)")
def richest(budget: np.ndarray, rules: int, own: int, other: int) -> int:
    """Score the turn that stores most, in the fewest sowings. `PIT_MASK` gives its first pit.

    If `budget[0]`, in nodes, has gone below zero, there may be a richer turn.
    """
    best = -_SEED
    budget[0] -= 1
    for pit in range(6):
        if seeds_at(own, pit):
            mine, theirs, gain, again = sow_by(rules, own, other, pit)
            score = gain * _SEED - _SOWING
            if theirs == 0:
                score += seeds_in(mine) * _SEED
            elif again and mine != 0 and budget[0] >= 0:
                score += richest(budget, rules, mine, theirs) & ~PIT_MASK
            best = max(best, score | pit)
    return best
