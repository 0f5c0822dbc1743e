"""No help with a game that allows none: a first try, or a game with a friend.

Positions are compared by their rules and their two rows, as stores and seats do not change which
pit is best.
"""

from collections.abc import Iterable
from functools import cache

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.utils.translation import gettext as _

from .engine import Position, Rules, Side
from .models import Game, Kind, Player
from .visitors import get_player

OPEN_SOWINGS = 3
"""So many sowings from an even start, a position is everyone's and stays open."""

_COUNTS_AS = {Rules.EMPTY_CAPTURE: Rules.KALAH}
"""These differ so little that the best pit under one would give away the other's."""

Rows = tuple[Rules, frozenset[tuple[int, ...]]]


class NoHelpError(PermissionDenied):
    """Becomes a 403 that says why."""


def refuse_own_games(request: HttpRequest, positions: Iterable[Position]) -> None:
    """Raise NoHelpError if any of these is in an unfinished game of the visitor's without hints."""
    unfinished = (position for position in positions if not position.is_over)
    if not (asked := {_rows(p) for p in unfinished if _rows(p) not in _ordinary_openings(p.rules)}):
        return
    own = Game.played_by(get_player(request))
    for game in own.filter(kind__in=[Kind.DAILY, Kind.FRIEND], winner=""):
        if asked.isdisjoint(map(_rows, _positions_of(game))):
            continue
        if game.kind == Kind.DAILY:
            reason = _(
                "That would give away part of your Daily Board, and a first try has no hints. "
                "It opens when you have finished."
            )
        else:
            reason = _(
                "That would give away part of a game that you are playing with a friend. "
                "It opens when that game is over."
            )
        raise NoHelpError(reason)


def _rows(position: Position) -> Rows:
    return _COUNTS_AS.get(position.rules, position.rules), frozenset(map(position.row, Side))


def _next_positions(position: Position) -> list[Position]:
    return [position.sow(pit).after for pit in position.legal_pits()]


def _positions_of(game: Game) -> list[Position]:
    """The game so far, and where each pit leads: their values would name the best one."""
    return [game.opening, *(sowing.after for sowing in game.history), *_next_positions(game.now)]


@cache
def _ordinary_openings(rules: Rules) -> frozenset[Rows]:
    positions = {Position.start(seeds, rules=rules) for seeds, _label in Player.SEEDS}
    for _sowing in range(OPEN_SOWINGS):
        positions |= {after for position in positions for after in _next_positions(position)}
    return frozenset(map(_rows, positions))
