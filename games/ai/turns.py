"""The most that one turn can store, whatever the reply."""

import numpy as np

from games.engine import Position

from .packing import pack


def richest_turn(position: Position, nodes: int = 1_000_000) -> tuple[int, ...] | None:
    """Return the pits of a shortest whole turn that stores the most, a final sweep included.

    Return None if trying every turn would take more than `nodes`.
    """
    from .kernel.rule_sets import NUMBERS
    from .kernel.turns import PIT_MASK, richest

    side, pits = position.to_move, []
    while position.to_move is side and not position.is_over:
        budget = np.array([nodes], np.int64)
        score = richest(budget, NUMBERS[position.rules], *pack(position))
        if budget[0] < 0:
            return None
        pits.append((score & PIT_MASK) + 1)
        position = position.sow(pits[-1]).after
    return tuple(pits)
