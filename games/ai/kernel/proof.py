"""The exact search. It asks one question: can the mover store `need` of the seeds in play?"""

import numpy as np

from .bounds import expect, key_of, recall, remember
from .compiler import compiled
from .evaluation import SEED, evaluate
from .machine import prefetch
from .ranks import rank, share_in
from .rows import seeds_at, seeds_in, sow
from .workspace import (
    AGAIN,
    FRAME,
    GAIN,
    KEY,
    NODES_LEFT,
    OTHER,
    OWN,
    PROMISE,
    TABLE,
    TABLE_SEEDS,
    TAKEN,
    WEIGHTS,
    take_most_promising,
)

# The best sowing to try first is the cheapest proof, not the biggest win. So seeds to spare count
# half, and sowings that shrink the game come early. Both numbers were tuned on node counts.
_PER_GAIN = 3 * SEED // 2
_FOR_AGAIN = 4 * SEED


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
    seeds = seeds_in(own) + seeds_in(other)
    in_table = seeds - work[TABLE_SEEDS]

    # 1. Make every sowing, and ask memory for what is known of each before any is needed.
    best, end = 0, frame
    for pit in range(5, -1, -1):
        if seeds_at(own, pit) == 0:
            continue
        mine, theirs, gain, again = sow(own, other, pit)
        if mine == 0 or theirs == 0 or gain >= need:
            best = max(best, gain + (seeds_in(mine) if theirs == 0 else 0))
            if best >= need:
                return best
            continue
        if not again:
            mine, theirs = theirs, mine
        if gain >= in_table:
            work[end + KEY] = rank(mine, theirs)
            prefetch(table, work[end + KEY])
        else:
            work[end + KEY] = key_of(mine, theirs)
            expect(bounds, work[end + KEY])
        work[end + OWN], work[end + OTHER] = mine, theirs
        work[end + GAIN], work[end + AGAIN] = gain, again
        end += 8

    # 2. While memory answers, guess how promising each sowing is.
    for at in range(frame, end, 8):
        gain = work[at + GAIN]
        if gain < in_table:
            guess = evaluate(weights, work[at + OWN], work[at + OTHER])
            again = work[at + AGAIN]
            spare = (gain + seeds - 2 * need) * SEED + (guess if again else -guess)
            work[at + PROMISE] = min(spare, spare >> 1) + gain * _PER_GAIN + again * _FOR_AGAIN

    # 3. The tables or the hash may settle a sowing, or the whole question, without a search.
    for at in range(frame, end, 8):
        gain = work[at + GAIN]
        if gain >= in_table:
            mover = share_in(table, work[at + KEY])
            opponent = seeds - gain - mover
        else:
            mover, opponent = recall(bounds, work[at + KEY])
        ours, lost = (mover, opponent) if work[at + AGAIN] else (opponent, mover)
        if gain + ours >= need:
            return int(gain + ours)
        if seeds - lost < need:
            best = max(best, seeds - lost)
            work[at + PROMISE] = TAKEN

    # 4. Search the rest, until one sowing is enough. The opponent's need is what would stop ours.
    below = frame + FRAME
    while True:
        at = take_most_promising(work, frame, end)
        if not at:
            break
        mine, theirs, child = work[at + OWN], work[at + OTHER], work[at + KEY]
        gain, again = work[at + GAIN], work[at + AGAIN]
        wanted = need - gain if again else seeds - need + 1
        share = _search(work, bounds, table, weights, below, mine, theirs, child, wanted)
        if work[NODES_LEFT] < 0:
            return 0
        share = gain + share if again else seeds - share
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
    if seeds <= work[TABLE_SEEDS]:
        return share_in(table, rank(own, other))
    key = key_of(own, other)
    mover, opponent = recall(bounds, key)
    if mover >= need:
        return mover
    if seeds - opponent < need:
        return seeds - opponent
    return _search(work, bounds, table, weights, frame, own, other, key, need)
