"""Sowing under any of the rule sets, which the kernel knows by number.

A search keeps to one rule set, so the processor always guesses the branches on it right.
"""

from games.engine import Rules

from .compiler import inlined
from .machine import either
from .rows import STORE, scatter, seeds_at, sow

RULE_BITS = 2
KALAH, EMPTY_CAPTURE, NO_CAPTURE, AVALANCHE = range(1 << RULE_BITS)
NUMBERS = {
    Rules.KALAH: KALAH,
    Rules.EMPTY_CAPTURE: EMPTY_CAPTURE,
    Rules.NO_CAPTURE: NO_CAPTURE,
    Rules.AVALANCHE: AVALANCHE,
}


@inlined
def _seeds_in_hole(own: int, other: int, hole: int) -> int:
    """Count the seeds in a pit of either row. The store reads as empty."""
    return either(hole > STORE, other, own) >> 8 * either(hole > STORE, hole - 7, hole) & 0xFF


@inlined
def sow_by(rules: int, own: int, other: int, pit: int) -> tuple[int, int, int, bool]:
    """Return what `rows.sow` does, under these rules."""
    if rules == KALAH:
        return sow(own, other, pit)
    own, other, gain, last = scatter(own, other, pit, seeds_at(own, pit))
    if rules == AVALANCHE:
        count = _seeds_in_hole(own, other, last)
        while count > 1:
            own, other, stored, last = scatter(own, other, last, count)
            gain, count = gain + stored, _seeds_in_hole(own, other, last)
    elif rules == EMPTY_CAPTURE:
        landed = min(last, STORE - 1)
        captures = (last < STORE) & (seeds_at(own, landed) == 1)
        taken = captures * seeds_at(other, 5 - landed)
        own -= captures << 8 * landed
        other -= taken << 8 * (5 - landed)
        gain += captures + taken
    return own, other, gain, last == STORE
