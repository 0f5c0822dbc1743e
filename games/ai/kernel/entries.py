"""The entries of the endgame tables: half a byte a position, the even rank in the low half.

Sixteen codes stand for the sixteen middle shares. With more than fifteen seeds in play the first
code also stands for every smaller share and the last for every bigger one, so these two are only
bounds. They settle nearly every question all the same, and the search works out the rest.
"""

import numpy as np

from .compiler import compiled, inlined
from .machine import either, prefetch

_BITS = 4
_LAST_CODE = (1 << _BITS) - 1


@inlined
def _first_share(seeds: int) -> int:
    """Return the share of code 0. As many shares lie below the codes as above, or one more."""
    return max(seeds - _LAST_CODE + 1, 0) >> 1


@inlined
def _code(table: np.ndarray, at: int) -> int:
    return int(np.int64(table[np.uint64(at >> 1)])) >> (at & 1) * _BITS & _LAST_CODE


@inlined
def expect_entry(table: np.ndarray, at: int) -> None:
    prefetch(table, at >> 1)


@inlined
def nearest_share(table: np.ndarray, at: int, seeds: int) -> int:
    """Return the mover's share, or the nearest to it that has a code."""
    return _first_share(seeds) + _code(table, at)


@inlined
def sure_shares(table: np.ndarray, at: int, seeds: int) -> tuple[int, int]:
    """Return the seeds in play that the mover is sure of, and those that the opponent is."""
    code = _code(table, at)
    share = _first_share(seeds) + code
    return either(code > 0, share, 0), either(code < _LAST_CODE, seeds - share, 0)


@compiled("void(u1[::1], i8, i8, i8)")
def encode(shares: np.ndarray, start: int, end: int, seeds: int) -> None:
    """Turn the shares of the positions with so many seeds from bytes into entries, in place.

    The fewest seeds must come first: an entry overwrites a byte of half its rank.
    """
    for at in range(start, end):
        code = min(max(int(np.int64(shares[at])) - _first_share(seeds), 0), _LAST_CODE)
        shares[at >> 1] = shares[at >> 1] | code << _BITS if at & 1 else code
