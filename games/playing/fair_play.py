"""No help with a game that allows none: a first try, or a game with a friend.

The apps that have such games list them, through the `GUARDED_GAMES` setting. Positions are compared
by their rules and their two rows, as stores and seats do not change which pit is best.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Self

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.utils.module_loading import import_string

from games.engine import Position, Rules, Side, Sowing
from games.models import Game, Player

OPEN_SOWINGS = 3
"""Positions within this many sowings of an even start are never guarded."""


Rows = tuple[str, frozenset[tuple[int, ...]]]


@dataclass(frozen=True)
class GuardedGame:
    """A game that the visitor has yet to finish without help."""

    game: Game
    """Unsaved, if they have not begun it."""
    reason: str
    invitation: str
    """The words of a link to `address`, where it is played."""
    address: str
    can_be_copied: bool = False
    """Whether its opponent always answers alike, so that any game from its start is a recipe."""

    @cached_property
    def rows_ahead(self) -> set[Rows]:
        """The board as it stands, and where each pit leads: their values would name the best."""
        now = self.game.position
        return _guarded_rows([now, *_next_positions(now)])

    @cached_property
    def rows(self) -> set[Rows]:
        """`rows_ahead` and the game's earlier positions, whose analysis could reveal them."""
        return self.rows_ahead | _guarded_rows(sowing.before for sowing in self.game.history)


class NoHelpError(PermissionDenied):
    """Becomes a 403 that says why, and links to the game."""

    def __init__(self, guarded: GuardedGame) -> None:
        super().__init__(guarded.reason)
        self.guarded = guarded


@dataclass(frozen=True)
class Guard:
    """What one visitor may not be helped with."""

    games: Sequence[GuardedGame]

    @classmethod
    def of(cls, player: Player) -> Self:
        listers = map(import_string, settings.GUARDED_GAMES)
        return cls([guarded for games_of in listers for guarded in games_of(player)])

    def begun_only(self) -> "Guard":
        return Guard([guarded for guarded in self.games if guarded.game.pk])

    def game_with(self, position: Position) -> GuardedGame | None:
        """Return the game that an analysis of this position would help with."""
        return next((guarded for guarded in self.games if _rows(position) in guarded.rows), None)

    def refuse_position(self, position: Position) -> None:
        if guarded := self.game_with(position):
            raise NoHelpError(guarded)

    def refuse_copy(self, sowings: Sequence[Sowing]) -> None:
        """Refuse sowings that could be played again, pit for pit, in a guarded game."""
        passed = {_rows(sowing.before) for sowing in sowings}
        for guarded in self.games:
            if guarded.can_be_copied and _rows(guarded.game.start) in passed:
                raise NoHelpError(guarded)

    def refuse_study(self, position: Position, way: Sequence[Sowing]) -> None:
        """Refuse a position, also if the `way` there looks ahead from a guarded game's board."""
        self.refuse_position(position)
        self.refuse_copy(way)
        passed = {_rows(sowing.before) for sowing in way}
        for guarded in self.games:
            if passed & guarded.rows_ahead:
                raise NoHelpError(guarded)

    def open_part(self, line: Sequence[Sowing]) -> Sequence[Sowing]:
        """Cut a line of best play short of the first pit that it would give away."""
        for at, sowing in enumerate(line):
            if self.game_with(sowing.before):
                return line[:at]
        return line


def _rows(position: Position) -> Rows:
    return position.rule_set.plays_like or position.rules, frozenset(map(position.row, Side))


def _guarded_rows(positions: Iterable[Position]) -> set[Rows]:
    return {
        _rows(position)
        for position in positions
        if not position.is_over and _rows(position) not in _ordinary_openings(position.rules)
    }


def _next_positions(position: Position) -> list[Position]:
    return [position.sow(pit).after for pit in position.legal_pits()]


@cache
def _ordinary_openings(rules: Rules) -> frozenset[Rows]:
    positions = {Position.start(seeds, rules=rules) for seeds, _label in Player.SEEDS}
    for _sowing in range(OPEN_SOWINGS):
        positions |= {after for position in positions for after in _next_positions(position)}
    return frozenset(map(_rows, positions))
