"""The gentle levels, which play by habit and go wrong by overlooking something.

A habit says how much it likes one sowing. Likings are compared item by item, so the first thing
in each matters most. None foresees the final sweep.
"""

from collections.abc import Callable

from games.engine import Position, Rules, Sowing
from games.engine.turns import biggest_capture, captured, possible_sowings

Liking = tuple[int, ...]
Habit = Callable[[Sowing], Liking]


def sleepy(sowing: Sowing) -> Liking:
    """Lift as few seeds as possible, wherever they may fall."""
    if sowing.before.rules is Rules.NO_CAPTURE:
        # There the piles that it leaves would win the game, so it takes its first pit instead.
        return (-sowing.pit,)
    return (-handful(sowing),)


def eager(sowing: Sowing) -> Liking:
    """Take a free turn, else a small handful near the store. Notice no capture."""
    # Nearness counts double, or it would be too close to Easy. The rounding leaves it a choice
    # between similar pits, so that the same moves do not always bring the same game.
    return _free_turn(sowing), (2 * sowing.pit - handful(sowing)) // 3


def hasty(sowing: Sowing) -> Liking:
    """Grab the biggest capture, else any free turn, else a seed. Never look at the reply."""
    return sowing.captured, sowing.goes_again, sowing.stored


def careful(sowing: Sowing) -> Liking:
    """Weigh the seeds stored against the biggest capture in reply.

    A free turn counts as one more seed. It does not see what one leads to, for either side.
    """
    gain = sowing.stored + 1 if sowing.goes_again else sowing.stored
    return gain - at_risk(sowing), _free_turn(sowing)


HABITS: dict[str, Habit] = {"sleepy": sleepy, "eager": eager, "hasty": hasty, "careful": careful}


def favourite_pits(position: Position, habit: Habit) -> list[int]:
    """Return the pits whose sowings a habit likes best."""
    likings = {pit: habit(position.sow(pit)) for pit in position.legal_pits()}
    best = max(likings.values())
    return [pit for pit, liking in likings.items() if liking == best]


def handful(sowing: Sowing) -> int:
    return sowing.before.counts[sowing.origin]


def _free_turn(sowing: Sowing) -> int:
    """Rank free turns from the store backwards, an order in which none spoils the next."""
    return sowing.pit if sowing.goes_again else 0


def at_risk(sowing: Sowing) -> int:
    """Return the most seeds that the opponent can capture at once."""
    if sowing.goes_again:
        return 0
    return captured(biggest_capture(possible_sowings(sowing.after)))
