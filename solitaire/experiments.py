"""Each law beside the simulation, n by n. A row is n, what was played, then what the law says."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import islice

from django.utils.translation import gettext_noop

from . import limits
from .mathematics import Game, Setup, first_mirror, laws

Row = tuple[int | str | None, ...]
AGREES, MISMATCH, EXCEPTION = "yes", "no", "exception"
"""The verdicts on a row, as the CSV has them."""


@dataclass(frozen=True, slots=True)
class Experiment:
    name: str
    columns: Sequence[str]
    """In English, for the CSV. The page translates them."""
    run: Callable[[range], list[Row]]
    usual: int
    most: int
    most_in_all: int = 0
    """If each n is a game of its own: how much all of them may add up to."""
    exception: Row | None = None
    """The row that the law is known not to cover. Any other result for its n is a mismatch."""

    def verdict(self, row: Row) -> str:
        if agrees(row):
            return AGREES
        return EXCEPTION if row == self.exception else MISMATCH


def agrees(row: Row) -> bool:
    return row[1] == row[3] and row[2] == row[4]


def _knott(span: range) -> list[Row]:
    lifts = islice(Game(Setup()).lifts(), span.start - 1, None)
    by_law = map(laws.lower_wythoff, span)
    found = zip(span, lifts, by_law, strict=False)
    return [(n, lifted, n + lifted, law, law + n) for n, lifted, law in found]


def _schroeder(span: range) -> list[Row]:
    rows: list[Row] = []
    for n in span:
        played = first_mirror(n)
        law = laws.lower_wythoff(n)
        rows.append((n, played, None if played is None else played + n, law, law + n))
    return rows


def _endings(span: range) -> list[Row]:
    games = ((holes, Game(Setup(holes)).play()) for holes in span)
    return [(holes, g.moves, g.ending, *laws.full_board_ending(holes)) for holes, g in games]


KNOTT = Experiment(
    "knott",
    [
        gettext_noop("Move n"),
        gettext_noop("Lifted"),
        gettext_noop("Finished in"),
        gettext_noop("A(n)"),
        gettext_noop("B(n)"),
    ],
    _knott,
    usual=30,
    most=limits.SIMULATED_MOVES,
)
SCHROEDER = Experiment(
    "schroeder",
    [
        gettext_noop("Filled n"),
        gettext_noop("Mirrored after"),
        gettext_noop("Last hole"),
        gettext_noop("A(n)"),
        gettext_noop("B(n)"),
    ],
    _schroeder,
    usual=30,
    most=limits.FILLED,
    most_in_all=limits.FILLED,
    # One stone is its own mirror before any move.
    exception=(1, 0, 1, 1, 2),
)
ENDINGS = Experiment(
    "endings",
    [
        gettext_noop("Holes"),
        gettext_noop("Moves"),
        gettext_noop("Ending"),
        gettext_noop("Moves by law"),
        gettext_noop("Ending by law"),
    ],
    _endings,
    usual=60,
    most=limits.HOLES,
    most_in_all=510_000,
)
