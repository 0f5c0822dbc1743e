"""The exact search. It asks one question: can the mover store `need` of the seeds in play?"""

import numpy as np

from .bounds import expect, key_of, recall, remember
from .compiler import compiled, inlined
from .entries import expect_entry, sure_shares
from .machine import either
from .ordering import most_promising, weigh_promises
from .pit_sets import filled_pits, has_several, only, take_first
from .ranks import rank
from .rows import seeds_in
from .rule_sets import sow_by
from .workspace import (
    AGAIN,
    FRAME,
    GAIN,
    NODES_LEFT,
    OTHER,
    OWN,
    PROMISE,
    RANK,
    RULES,
    TABLE,
    TABLE_SEEDS,
    WEIGHTS,
    place_of,
)


@inlined
def _least_and_most(
    work: np.ndarray, at: int, seeds: int, sure: tuple[int, int]
) -> tuple[int, int]:
    """Bound the sower's share, given what the next mover and their opponent are sure of."""
    mover, opponent = sure
    again = work[at + AGAIN] != 0
    return work[at + GAIN] + either(again, mover, opponent), seeds - either(again, opponent, mover)


@compiled(f"i8(i8[::1], i8[::1], {TABLE}, {WEIGHTS}, i8, i8, i8, i8, i8)")
def _search(
    work: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    frame: int,
    own: int,
    other: int,
    key: int,
    need: int,
) -> int:
    nodes_before = work[NODES_LEFT]
    work[NODES_LEFT] -= 1
    if nodes_before <= 0:
        return 0
    # This changes no frame. It tells the compiler that no index counts from the end.
    frame = max(frame, 0)
    seeds = seeds_in(own) + seeds_in(other)
    rules, above_tables = work[RULES], seeds - work[TABLE_SEEDS]

    # 1. Make every sowing, and ask memory for what is known of each before any is needed.
    best = in_tables = unsettled = 0
    pits = filled_pits(own)
    while pits:
        pit, pits = take_first(pits)
        mine, theirs, gain, again = sow_by(rules, own, other, pit)
        if (mine == 0) | (theirs == 0) | (gain >= need):
            best = max(best, gain + (seeds_in(mine) if theirs == 0 else 0))
            if best >= need:
                return best
            continue
        mine, theirs = either(again, mine, theirs), either(again, theirs, mine)
        at, after = place_of(frame, pit), rank(mine, theirs)
        work[at + OWN], work[at + OTHER], work[at + RANK] = mine, theirs, after
        work[at + GAIN], work[at + AGAIN], work[at + PROMISE] = gain, again, 0
        # Of the tables and the hash, the one not wanted is asked for its first entry, for free.
        is_small = gain >= above_tables
        expect_entry(table, either(is_small, after, 0))
        expect(bounds, either(is_small, 0, key_of(rules, after)))
        in_tables |= either(is_small, only(pit), 0)
        unsettled |= either(is_small, 0, only(pit))

    # 2. The tables settle a sowing, unless its entry is a bound that falls short of the question.
    while in_tables:
        pit, in_tables = take_first(in_tables)
        at = place_of(frame, pit)
        sure = sure_shares(table, work[at + RANK], seeds - work[at + GAIN])
        least, most = _least_and_most(work, at, seeds, sure)
        if least >= need:
            return least
        if most < need:
            best = max(best, most)
        else:
            unsettled |= only(pit)

    # 3. While the hash answers, guess how promising each sowing is, if there is a choice.
    if has_several(unsettled):
        weigh_promises(work, weights, frame, unsettled, 2 * need - seeds)

    # 4. The hash may settle a sowing too, or the whole question.
    pits = unsettled
    while pits:
        pit, pits = take_first(pits)
        at = place_of(frame, pit)
        sure = recall(bounds, key_of(rules, work[at + RANK]))
        least, most = _least_and_most(work, at, seeds, sure)
        if least >= need:
            return least
        best = max(best, either(most < need, most, 0))
        unsettled -= either(most < need, only(pit), 0)

    # 5. Search the rest, until one sowing is enough. The opponent's need is what would stop ours.
    below = frame + FRAME
    while unsettled:
        pit = most_promising(work, frame, unsettled)
        unsettled -= only(pit)
        at = place_of(frame, pit)
        mine, theirs, child = work[at + OWN], work[at + OTHER], key_of(rules, work[at + RANK])
        gain, again = work[at + GAIN], work[at + AGAIN] != 0
        wanted = either(again, need - gain, seeds - need + 1)
        share = _search(work, bounds, table, weights, below, mine, theirs, child, wanted)
        if work[NODES_LEFT] < 0:
            return 0
        share = either(again, gain + share, seeds - share)
        if share >= need:
            remember(bounds, key, share, 0, nodes_before - work[NODES_LEFT])
            return share
        best = max(best, share)
    remember(bounds, key, 0, seeds - best, nodes_before - work[NODES_LEFT])
    return best


@compiled(f"i8(i8[::1], i8[::1], {TABLE}, {WEIGHTS}, i8, i8, i8, i8)")
def prove(
    work: np.ndarray,
    bounds: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    frame: int,
    own: int,
    other: int,
    need: int,
) -> int:
    """Return a bound on the mover's share: a lower one if it is `need` or more, else an upper one.

    The answer means nothing if the nodes ran out, which leaves `work[NODES_LEFT]` negative.
    """
    seeds = seeds_in(own) + seeds_in(other)
    if own == 0 or other == 0:
        return seeds_in(own)
    key = key_of(work[RULES], rank(own, other))
    mover, opponent = recall(bounds, key)
    if seeds <= work[TABLE_SEEDS]:
        sure = sure_shares(table, rank(own, other), seeds)
        mover, opponent = max(mover, sure[0]), max(opponent, sure[1])
    if mover >= need:
        return mover
    if seeds - opponent < need:
        return seeds - opponent
    return _search(work, bounds, table, weights, frame, own, other, key, need)
