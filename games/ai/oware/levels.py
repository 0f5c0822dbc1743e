"""Oware's levels. The gentle ones play by habit, and the others search."""

from games.ai.levels.habits import Habit, Liking, at_risk, favourite_pits, handful
from games.engine import Position, Sowing

SHARP_NODES = 30_000
EASYS_WHIM = 0.5
"""The chance that it picks any pit without looking."""
_NORMALS_DEPTH = 4
_COMFORTABLE_LEAD = 4
_WIN_BONUS = 16
"""In seeds. It makes them finish a won game, and not draw it out for a bigger margin."""
_SLACK = 8
"""In sixty-fourths of a seed. Pits so close to the best count as equal, so that games differ."""


def _sleepy(sowing: Sowing) -> Liking:
    """Take the first pit with seeds."""
    return (-sowing.pit,)


def _easy(sowing: Sowing) -> Liking:
    return (sowing.captured,)


def _eager(sowing: Sowing) -> Liking:
    """Take any capture, however small, and else leave the piles alone."""
    return sowing.captured > 0, -(handful(sowing) // 5)


def _hasty(sowing: Sowing) -> Liking:
    """Grab the biggest capture, else the smallest handful. Never look at the reply."""
    return sowing.captured, -handful(sowing), -sowing.pit


def _careful(sowing: Sowing) -> Liking:
    """Weigh a capture against the biggest in reply."""
    return (sowing.captured - at_risk(sowing),)


_HABITS: dict[str, Habit] = {
    "sleepy": _sleepy,
    "easy": _easy,
    "eager": _eager,
    "hasty": _hasty,
    "careful": _careful,
}


def best_pits(position: Position, level: str) -> list[int]:
    """Return the pits that a level is equally happy to sow."""
    if level in _HABITS:
        return favourite_pits(position, _HABITS[level])
    # Any steady way of playing between Normal's and Sharp's wins or loses nearly every game.
    if level == "crafty" and position.margin(position.to_move) >= _COMFORTABLE_LEAD:
        return favourite_pits(position, _sleepy)

    from .search import Search

    search = Search(position, SHARP_NODES, judgement=level != "normal", win_bonus=_WIN_BONUS)
    return search.best_pits(_NORMALS_DEPTH) if level == "normal" else search.best_pits(slack=_SLACK)
