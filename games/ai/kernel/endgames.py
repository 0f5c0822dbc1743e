"""Solving the endgames. A byte holds the mover's share: the seeds in play they will store."""

import numpy as np

from .compiler import compiled, inlined
from .ranks import rank
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by


@inlined
def _fill(table: np.ndarray, rules: int, own: int, other: int, seeds: int) -> None:
    best = 0
    if own == 0 or other == 0:
        best = seeds_in(own)
    else:
        for pit in range(6):
            if seeds_at(own, pit):
                mine, theirs, gain, again = sow_by(rules, own, other, pit)
                if again:
                    best = max(best, gain + table[np.uint64(rank(mine, theirs))])
                else:
                    best = max(best, seeds - table[np.uint64(rank(theirs, mine))])
    table[np.uint64(rank(own, other))] = best


@compiled("void(u1[::1], i8, i8[::1], i8[::1])")
def fill_pairs(table: np.ndarray, rules: int, rows: np.ndarray, partners: np.ndarray) -> None:
    """Solve every pairing of a row with a partner, for either of them to move.

    All positions with fewer seeds must be in the table. A sowing that stores nothing only moves
    seeds along its own row, to a row that is earlier in its list, so that entry is ready too.
    """
    seeds = seeds_in(rows[0]) + seeds_in(partners[0])
    same_list = rows[0] == partners[0]
    for place in range(len(rows)):
        for partner in range(place + 1 if same_list else len(partners)):
            _fill(table, rules, rows[place], partners[partner], seeds)
            _fill(table, rules, partners[partner], rows[place], seeds)
