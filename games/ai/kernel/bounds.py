"""The hash of proven bounds on the mover's share.

An entry is one word: the key's tag, the work it cost, the seeds that the mover is sure of and
those that the opponent is sure of. The key is a one-to-one scramble of the rank whose top bits
choose the bucket and whose other bits are the tag, so a hit is never false. An empty word reads
as "nobody is sure of anything", which is true of every position.
"""

import numpy as np

from .compiler import inlined
from .machine import prefetch
from .ranks import RANK_BITS, rank

BUCKET = 4
_SCRAMBLE = 0x4F1BBCDCBFA5
_TAG_BITS = 40
_TAG_SHIFT, _WORK_SHIFT = 20, 14
SMALLEST = BUCKET << (RANK_BITS - _TAG_BITS)
LARGEST = BUCKET << 26


@inlined
def key_of(own: int, other: int) -> int:
    return rank(own, other) * _SCRAMBLE & (1 << RANK_BITS) - 1


@inlined
def _bucket(bounds: np.ndarray, key: int) -> int:
    return ((key >> RANK_BITS - 26) * (len(bounds) // BUCKET) >> 26) * BUCKET


@inlined
def _tag(key: int) -> int:
    return key & (1 << _TAG_BITS) - 1


@inlined
def expect(bounds: np.ndarray, key: int) -> None:
    prefetch(bounds, _bucket(bounds, key))


@inlined
def recall(bounds: np.ndarray, key: int) -> tuple[int, int]:
    """Return the seeds in play that the mover is sure of, and those that the opponent is."""
    first, found = _bucket(bounds, key), 0
    for slot in range(BUCKET):
        entry = bounds[np.uint64(first + slot)]
        found |= entry if entry >> _TAG_SHIFT == _tag(key) else 0
    return found >> 7 & 127, found & 127


@inlined
def remember(bounds: np.ndarray, key: int, mover: int, opponent: int, nodes: int) -> None:
    """Add to what is known of a position. The bucket's cheapest entry makes room."""
    work = 1
    while nodes > 1:
        work, nodes = work + 1, nodes >> 1
    first = _bucket(bounds, key)
    place, least = first, 64
    for at in range(first, first + BUCKET):
        entry = bounds[np.uint64(at)]
        cost = entry >> _WORK_SHIFT & 63
        if entry >> _TAG_SHIFT == _tag(key):
            mover, opponent = max(mover, entry >> 7 & 127), max(opponent, entry & 127)
            place, work = at, max(work, cost)
            break
        if cost < least:
            place, least = at, cost
    bounds[place] = _tag(key) << _TAG_SHIFT | work << _WORK_SHIFT | mover << 7 | opponent
