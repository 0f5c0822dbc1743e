"""The hash of proven bounds on the mover's share.

An entry is one word: the key's tag, the work it cost, the seeds that the mover is sure of and
those that the opponent is sure of. The key is a one-to-one scramble of the rank, and then the
rules. Its top bits choose the bucket and its other bits are the tag, so a hit is never false. An
empty word reads as "nobody is sure of anything", which is true of every position.
"""

import numpy as np

from .compiler import inlined
from .machine import either, leading_zeros, prefetch
from .ranks import RANK_BITS
from .rule_sets import RULE_BITS

BUCKET = 4
_SCRAMBLE = 0x4F1BBCDCBFA5
_KEY_BITS = RANK_BITS + RULE_BITS
_TAG_BITS = 42
_TAG_SHIFT, _WORK_SHIFT = 20, 14
_WORK_MASK = (1 << _TAG_SHIFT - _WORK_SHIFT) - 1
SMALLEST = BUCKET << (_KEY_BITS - _TAG_BITS)
LARGEST = BUCKET << 26


@inlined
def key_of(rules: int, rank: int) -> int:
    return (rank * _SCRAMBLE & (1 << RANK_BITS) - 1) << RULE_BITS | rules


@inlined
def _bucket(bounds: np.ndarray, key: int) -> int:
    return ((key >> _KEY_BITS - 26) * (len(bounds) // BUCKET) >> 26) * BUCKET


@inlined
def _tag(key: int) -> int:
    return key & (1 << _TAG_BITS) - 1


@inlined
def _work(entry: int) -> int:
    """Return what an entry cost: the number of bits in its count of nodes."""
    return entry >> _WORK_SHIFT & _WORK_MASK


@inlined
def expect(bounds: np.ndarray, key: int) -> None:
    prefetch(bounds, _bucket(bounds, key))


@inlined
def recall(bounds: np.ndarray, key: int) -> tuple[int, int]:
    """Return the seeds in play that the mover is sure of, and those that the opponent is."""
    first, found = _bucket(bounds, key), 0
    for slot in range(BUCKET):
        entry = bounds[np.uint64(first + slot)]
        found |= either(entry >> _TAG_SHIFT == _tag(key), entry, 0)
    return found >> 7 & 127, found & 127


@inlined
def remember(bounds: np.ndarray, key: int, mover: int, opponent: int, nodes: int) -> None:
    """Add to what is known of a position. The bucket's cheapest entry makes room."""
    first = _bucket(bounds, key)
    place, least, known = first, _WORK_MASK + 1, 0
    for slot in range(BUCKET):
        at = first + slot
        entry = bounds[np.uint64(at)]
        is_same = entry >> _TAG_SHIFT == _tag(key)
        known |= either(is_same, entry, 0)
        # The position's own entry counts as cheaper than any, so that it is the one replaced.
        cost = either(is_same, -1, _work(entry))
        place, least = either(cost < least, at, place), min(cost, least)
    work = max(64 - leading_zeros(nodes), _work(known))
    mover, opponent = max(mover, known >> 7 & 127), max(opponent, known & 127)
    bounds[np.uint64(place)] = _tag(key) << _TAG_SHIFT | work << _WORK_SHIFT | mover << 7 | opponent
