"""Whole turns. With relays one can run to thirty sowings, and store most of the seeds."""

from typing import TYPE_CHECKING

import numpy as np

from games.engine import Position, Sowing, replay

from .packing import pack

if TYPE_CHECKING:
    from .searcher import Searcher

Turn = tuple[int, ...]

_GREEDY_NODES = 200_000
_LEAST_NODES = 10_000
_MOST_TURNS_GUESSED = 4
_MOST_SEEDS_SEARCHED = 50
"""With relays and more seeds in play, to look one turn ahead can take millions of nodes."""


def richest_turn(position: Position, nodes: int = 1_000_000) -> Turn | None:
    """Return the pits of a shortest whole turn that stores the most, a final sweep included.

    Return None if trying every turn would take more than `nodes`.
    """
    turn, _after, has_tried_all = _be_greedy(position, nodes)
    return turn if has_tried_all else None


def guessed_turn(searcher: "Searcher", sowing: Sowing, nodes: int) -> Turn:
    """Finish the turn that a sowing begins with the pits that look best."""
    pits = [sowing.pit]
    least = min(nodes, _LEAST_NODES)
    if sowing.goes_again and sowing.before.seeds_in_play > _MOST_SEEDS_SEARCHED:
        return (*pits, *_be_greedy(sowing.after, min(nodes, _GREEDY_NODES))[0])
    while sowing.goes_again:
        # Each sowing leaves fewer ways to go on, so half the nodes see about as far.
        searcher.allow(max(nodes := nodes // 2, least))
        guesses = searcher.guess_pits(sowing.after, _MOST_TURNS_GUESSED)
        sowing = sowing.after.sow(max(guesses, key=guesses.__getitem__))
        pits.append(sowing.pit)
    return tuple(pits)


def proven_turn(searcher: "Searcher", position: Position, value: int) -> Turn:
    """Return a whole turn that keeps the position's exact value: the richest, if that does.

    Each pit is chosen afresh, so the rest of the turn is what its own position would be given.
    """
    richest = _be_greedy(position)[0]
    if searcher.reaches(replay(position, richest)[-1], value):
        return richest
    sowing = position.sow(searcher.pit_that_keeps(position, value))
    rest = proven_turn(searcher, sowing.after, value) if sowing.goes_again else ()
    return (sowing.pit, *rest)


def guesses_for(searcher: "Searcher", position: Position, nodes: int) -> dict[int, float]:
    """Estimate each pit. Where turns are too many to search, both sides play a greedy one."""
    if not position.rule_set.has_relays or position.seeds_in_play <= _MOST_SEEDS_SEARCHED:
        searcher.allow(nodes)
        return searcher.guess_pits(position)
    guesses: dict[int, float] = {}
    nodes = min(nodes, _GREEDY_NODES)
    for first in map(position.sow, position.legal_pits()):
        after = _be_greedy(first.after, nodes)[1] if first.goes_again else first.after
        guesses[first.pit] = _be_greedy(after, nodes)[1].margin(first.side)
    return guesses


def _be_greedy(position: Position, nodes: int = _GREEDY_NODES) -> tuple[Turn, Position, bool]:
    """Return the richest turn found, where it ends, and whether every turn was tried."""
    from games.ai.kernel.richest_turn import PIT_MASK, richest
    from games.ai.kernel.rule_sets import NUMBERS

    side = position.to_move
    pits = []
    has_tried_all = True
    while position.to_move is side and not position.is_over:
        budget = np.array([nodes], np.int64)
        pits.append((richest(budget, NUMBERS[position.rules], *pack(position)) & PIT_MASK) + 1)
        has_tried_all &= bool(budget[0] >= 0)
        position = position.sow(pits[-1]).after
    return tuple(pits), position, has_tried_all
