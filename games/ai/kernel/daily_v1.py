"""Version 1 of the Daily Board's opponent, and the search for the best score against it.

FROZEN. Scores and proven bests are stored, so these replies must never change. A different
opponent is a new module with a new version. This one shares only the rules with the levels.

It looks four sowings ahead, takes the pit with the best gain in seeds less the other side's,
and among equals the one nearest its store.
"""

import numpy as np

from .compiler import compiled
from .ranks import rank
from .rows import seeds_at, seeds_in, sow

_SOWINGS_AHEAD = 4
_BEYOND = 100


@compiled("i8(i8, i8, i8, i8, i8)")
def _net_gain(own: int, other: int, depth: int, alpha: int, beta: int) -> int:
    if own == 0 or other == 0:
        return seeds_in(own) - seeds_in(other)
    best = -_BEYOND
    for pit in range(5, -1, -1):
        if seeds_at(own, pit) == 0:
            continue
        mine, theirs, gain, again = sow(own, other, pit)
        if depth == 1:
            value = gain + (seeds_in(mine) - seeds_in(theirs) if mine == 0 or theirs == 0 else 0)
        elif again:
            value = gain + _net_gain(mine, theirs, depth - 1, alpha - gain, beta - gain)
        else:
            value = gain - _net_gain(theirs, mine, depth - 1, gain - beta, gain - alpha)
        best = max(best, value)
        alpha = max(alpha, value)
        if alpha >= beta:
            break
    return best


@compiled("i8(i8, i8)")
def reply(own: int, other: int) -> int:
    """Return the opponent's pit, 0-5."""
    best, chosen, depth = -_BEYOND, 0, _SOWINGS_AHEAD - 1
    for pit in range(5, -1, -1):
        if seeds_at(own, pit) == 0:
            continue
        mine, theirs, gain, again = sow(own, other, pit)
        if again:
            value = gain + _net_gain(mine, theirs, depth, best - gain, _BEYOND)
        else:
            value = gain - _net_gain(theirs, mine, depth, -_BEYOND, gain - best)
        if value > best:
            best, chosen = value, pit
    return chosen


@compiled("i8(i8[::1], i8[::1], i8, i8, i8, i8)")
def concede(
    known: np.ndarray, line: np.ndarray, place: int, player: int, computer: int, allowed: int
) -> int:
    """Look for a way, the player to move, to give the computer at most `allowed` more seeds.

    Return what it gets, with the player's pits in `line` from `place` on. If there is no way,
    return a number above `allowed` that it gets at least. `known` keeps those numbers, by rank.
    """
    if player == 0 or computer == 0:
        line[place] = -1
        return seeds_in(computer)
    key = rank(player, computer)
    slot = (key * 0x4F1BBCDCBFA5 >> 16) & len(known) - 1
    if known[slot] >> 8 == key and known[slot] & 255 > allowed:
        return int(known[slot] & 255)
    least = _BEYOND
    for pit in range(5, -1, -1):
        if seeds_at(player, pit) == 0:
            continue
        mine, theirs, _, players_turn = sow(player, computer, pit)
        given = 0
        while not players_turn and mine != 0 and theirs != 0 and given <= allowed:
            theirs, mine, gain, again = sow(theirs, mine, reply(theirs, mine))
            given, players_turn = given + gain, not again
        if given <= allowed:
            given += concede(known, line, place + 1, mine, theirs, allowed - given)
        if given <= allowed:
            line[place] = pit
            return given
        least = min(least, given)
    known[slot] = key << 8 | least
    return least
