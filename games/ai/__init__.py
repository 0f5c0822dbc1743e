"""The computer player and the exact solver. `docs/engine.md` describes the method."""

from typing import TYPE_CHECKING

from games.engine import Position, Rules

from .levels.ladder import FIRST_RUNG, LADDER, LEVELS, choose_pit, ladder_for
from .levels.perfect import perfect_is_exact
from .solver.analysis import Analysis, PitValue
from .solver.analysis import analyse_with as analyse_kalah
from .solver.whole_turns import richest_turn

if TYPE_CHECKING:
    from .solver.searcher import Searcher

__all__ = [
    "FIRST_RUNG",
    "LADDER",
    "LEVELS",
    "Analysis",
    "PitValue",
    "analyse",
    "analyse_with",
    "choose_pit",
    "ladder_for",
    "perfect_is_exact",
    "richest_turn",
    "solve",
    "warm_up",
]


def solve(position: Position) -> int:
    """Return the final store margin for the side to move, if both play their best.

    There is no budget: the start of a six-seed game is out of reach. Oware is refused.
    """
    from .solver.searcher import borrowed

    with borrowed() as searcher:
        return searcher.value(position)


def analyse(
    position: Position, nodes: int = 2_000_000, *, for_worse_pits: int | None = None
) -> Analysis:
    """Return each pit's value and the best line, expanding at most `nodes` positions.

    `for_worse_pits` limits the part of that which goes on proving how bad the other pits are.
    """
    from .solver.searcher import borrowed

    with borrowed() as searcher:
        return analyse_with(searcher, position, nodes, for_worse_pits)


def analyse_with(
    searcher: "Searcher", position: Position, nodes: int, for_worse_pits: int | None = None
) -> Analysis:
    """As `analyse`, with one's own searcher. Oware's search only counts its nodes there."""
    if position.is_over or position.rules is not Rules.OWARE:
        return analyse_kalah(searcher, position, nodes, for_worse_pits)
    from .oware import analysis as oware

    found = oware.analyse(position, nodes, searcher.count)
    searcher.end_slice()
    return found


def warm_up() -> None:
    """Compile or load everything now, so that no player waits for it."""
    from .levels import daily_opponent
    from .solver import book, searcher, tables  # noqa: F401  (to import a searcher compiles it)

    choose_pit(Position.start(), "normal")
    choose_pit(Position.start(rules=Rules.OWARE), "normal")
    daily_opponent.reply(Position.start())
    richest_turn(Position.start())
    tables.stand_in(Rules.KALAH)
    book.entries()
