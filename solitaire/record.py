"""The first moves of a game, as the table that a pupil fills in."""

from dataclasses import dataclass
from itertools import islice
from typing import Self

from .mathematics import Game, Setup

MOST_MOVES = 10
_MOST_HOLES, _MOST_WIDE_HOLES = 20, 14
"""What fits across a sheet, with counts of two digits and with longer ones."""


@dataclass(frozen=True, slots=True)
class Line:
    move: int
    row: list[int]
    lifted: int
    finish: int


@dataclass(frozen=True, slots=True)
class Record:
    holes: range
    """From the first with stones. Stones only go right, so no other hole can change these."""
    start: list[int]
    lines: list[Line]
    spare_moves: range
    """Lines for moves that never come, so that the table does not tell when the game ends."""
    is_cut: bool
    """Whether the board goes on beyond the table."""

    @classmethod
    def of(cls, setup: Setup) -> Self:
        game = Game(setup)
        first = setup.first_occupied
        is_wide = max(game.row(_MOST_HOLES)) + MOST_MOVES > 99
        start = game.row(_MOST_WIDE_HOLES if is_wide else _MOST_HOLES)
        holes = range(first, first + len(start))
        lines = [
            Line(move, [0] * move + game.row(len(holes) - move), lifted, game.head - 1 + lifted)
            for move, lifted in enumerate(islice(game.lifts(), MOST_MOVES), 1)
        ]
        spare_moves = range(len(lines) + 1, min(MOST_MOVES, len(holes) - 1) + 1)
        return cls(holes, start, lines, spare_moves, is_cut=holes[-1] != setup.holes)

    @property
    def lifted(self) -> list[int]:
        return [line.lifted for line in self.lines]
