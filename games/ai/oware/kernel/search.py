"""Alpha-beta to a given depth. Values are the mover's final margin, in sixty-fourths of a seed.

`work` holds the settings below, and then a frame for each position on the way: those of the game
since its last capture, and after them the search's own. `lead` is the mover's store less the other.
"""

import numpy as np

from games.ai.kernel.compiler import compiled, inlined
from games.ai.kernel.evaluation import SEED
from games.ai.kernel.machine import prefetch, trailing_zeros
from games.ai.kernel.rows import seeds_in

from .evaluation import evaluate
from .rows import legal_pits, sow

NODES_LEFT = 0
WIN_BONUS = 1
"""What winning is worth beside the margin. With some, a sure win beats a likely bigger one."""
FIRST_FRAME = 2
FRAME = 8
"""Both rows, and then how promising each pit looks."""
BEYOND = 128 * SEED

GUESS, AT_BEST, AT_WORST = 0, 1, -1
"""How a line that is cut short counts for the mover. The last two make the value a proven bound."""

_EXACT, _AT_LEAST, _AT_MOST = 1, 2, 3
_CHECK = -1 << 32
"""An entry of the hash is 32 bits of its key, then its value, depth, kind and best pit."""
_JUDGED_FROM = 3
"""With so much depth left, ordering the pits by the evaluation pays for itself."""


@inlined
def _key(own: int, other: int, lead: int) -> int:
    mixed = own * 0x2545F4914F6CDD1D + (other + (lead << 48)) * 0x1B03738712FAD5C9
    return (mixed ^ (mixed >> 29)) * 0x369DEA0F31A53F85


@inlined
def _slot(table: np.ndarray, key: int) -> int:
    return (key >> 14) & (len(table) - 1)


@inlined
def is_over(work: np.ndarray, since: int, frame: int, own: int, other: int, lead: int) -> bool:
    """`since` is the frame of the first position after the last capture."""
    if abs(lead) > seeds_in(own + other) or not legal_pits(own, other):
        return True
    for earlier in range(frame - 2 * FRAME, since - 1, -2 * FRAME):
        if work[earlier] == own and work[earlier + 1] == other:
            return True
    return False


@inlined
def _next_pit(work: np.ndarray, frame: int, pits: int) -> int:
    """Return the most promising of these pits."""
    chosen = trailing_zeros(pits)
    for pit in range(6):
        if pits >> pit & 1 and work[frame + 2 + pit] > work[frame + 2 + chosen]:
            chosen = pit
    return chosen


@compiled("i8(i8[::1], i8[::1], i2[::1], i8, i8, i8, i8, i8, i8, i8, i8, i8)")
def search(
    work: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    since: int,
    frame: int,
    own: int,
    other: int,
    lead: int,
    depth: int,
    horizon: int,
    alpha: int,
    beta: int,
) -> int:
    """Once `work[NODES_LEFT]` is negative, what this returns means nothing."""
    work[NODES_LEFT] -= 1
    if is_over(work, since, frame, own, other, lead):
        margin = lead + seeds_in(own) - seeds_in(other)
        return int(margin * SEED + np.sign(margin) * work[WIN_BONUS])
    in_play = seeds_in(own + other)
    if depth <= 0 or work[NODES_LEFT] < 0:
        if horizon == GUESS:
            return evaluate(weights, own, other, lead, in_play)
        return (lead + horizon * in_play) * SEED

    # A stored value may rest on a repetition along another way, so a proof takes only its pit.
    key = _key(own, other, lead)
    entry = int(table[_slot(table, key)])
    stored_pit = -1
    if entry & _CHECK == key & _CHECK:
        stored_pit = entry & 7
        kind = entry >> 3 & 3
        value = (entry >> 16 & 0xFFFF) - BEYOND
        is_enough = kind == _EXACT or (value >= beta if kind == _AT_LEAST else value <= alpha)
        if horizon == GUESS and entry >> 5 & 0xFF >= depth and is_enough:
            return value

    work[frame] = own
    work[frame + 1] = other
    pits = legal_pits(own, other)
    for pit in range(6):
        if pits >> pit & 1:
            mine, theirs, captured = sow(own, other, pit)
            promise = captured
            if depth >= _JUDGED_FROM:
                behind = -lead - captured
                prefetch(table, _slot(table, _key(theirs, mine, behind)))
                promise = -evaluate(weights, theirs, mine, behind, in_play - captured)
            work[frame + 2 + pit] = BEYOND if pit == stored_pit else promise

    best = -BEYOND
    best_pit = 0
    after = frame + FRAME
    while pits and best < beta:
        pit = _next_pit(work, frame, pits)
        pits ^= 1 << pit
        mine, theirs, captured = sow(own, other, pit)
        reply = (work, table, weights, after if captured else since, after, theirs, mine)
        behind = -lead - captured
        least = max(alpha, best)
        # After the first pit, a narrow window shows more cheaply that another is no better.
        is_worth_a_look = True
        if best > -BEYOND and beta > least + 1:
            value = -search(*reply, behind, depth - 1, -horizon, -least - 1, -least)
            is_worth_a_look = least < value < beta
        if is_worth_a_look:
            value = -search(*reply, behind, depth - 1, -horizon, -beta, -least)
        if value > best:
            best = value
            best_pit = pit

    if work[NODES_LEFT] >= 0:
        kind = _AT_LEAST if best >= beta else _AT_MOST if best <= alpha else _EXACT
        facts = (best + BEYOND) << 16 | depth << 5 | kind << 3 | best_pit
        table[_slot(table, key)] = key & _CHECK | facts
    return best
