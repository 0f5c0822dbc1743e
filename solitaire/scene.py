"""One moment of one game, ready to draw."""

import json
from dataclasses import dataclass, field
from functools import cached_property
from itertools import dropwhile, islice
from typing import Self

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext, ngettext

from . import limits
from .mathematics import LANDED, Game, Repeat, Setup, find_repeat, row_by_law

_MOST_PITS = 20
_MOST_STONES_DRAWN = 27
_FEWEST_PITS = 10
_BARS = 60
_MOVES_LISTED = 12
_TRAIL = 8
_TRAIL_OF_HUNDREDS = 4


@dataclass(frozen=True, slots=True)
class Hole:
    number: int
    stones: int
    is_reached: bool
    """By the next sowing."""
    percent: float

    @property
    def drawn(self) -> range:
        return range(self.stones)

    @property
    def top(self) -> float:
        return round(100 - self.percent, 2)


def _mirror_of(setup: Setup) -> list[int] | None:
    """The start backwards, without empty holes at its ends, if that is a different shape."""
    start = list(setup.row or range(1, (setup.filled or 0) + 1))[setup.first_occupied - 1 :]
    mirror = list(dropwhile(lambda stones: not stones, reversed(start)))
    return None if mirror == mirror[::-1] else mirror


@dataclass
class Scene:
    setup: Setup
    move: int
    head: int
    row: list[int]
    ending: str | None = None
    from_formula: bool = False
    lifted: list[int] = field(default_factory=list)
    """The amounts of the moves so far."""
    is_mirrored: bool = False
    """Of the whole row, which may be longer than the part kept in `row`."""
    is_covered: bool = False
    """Whether nothing may tell how many stones the next move lifts."""

    @classmethod
    def at(cls, setup: Setup, move: int) -> Self:
        mirror = _mirror_of(setup)
        if move > limits.SIMULATED_MOVES and (row := row_by_law(setup, move, _BARS)):
            # The only law for a partly filled board is that of its mirror.
            return cls(setup, move, move + 1, row, from_formula=True, is_mirrored=bool(mirror))
        game = Game(setup)
        lifted = list(islice(game.lifts(), min(move, limits.SIMULATED_MOVES)))
        return cls(
            setup,
            game.moves,
            game.head,
            game.row(_BARS),
            game.ending,
            lifted=lifted,
            is_mirrored=mirror is not None and game.row(len(mirror)) == mirror,
        )

    @property
    def finish(self) -> int:
        """Where the next sowing would finish."""
        return self.head + self.row[0]

    @cached_property
    def _window(self) -> range:
        """A small board is shown whole. On any other, the view follows the action."""
        if self.setup.holes and self.setup.holes <= _MOST_PITS:
            return range(1, self.setup.holes + 1)
        occupied = max(place for place, stones in enumerate(self.row, 1) if stones)
        all_filled = not (self.setup.filled or self.setup.row)
        needed = max(self.row[0] + 1, 0 if all_filled else occupied)
        width = next((w for w in (_FEWEST_PITS, 15, _MOST_PITS) if needed <= w), _BARS)
        return range(self.head, self.head + min(width, len(self.row)))

    @cached_property
    def holes(self) -> list[Hole]:
        stones = dict(enumerate(self.row, self.head))
        covered = self.head if self.is_covered else None
        tallest = max(stones.get(hole, 0) for hole in self._window if hole != covered)
        return [
            Hole(
                hole,
                stones.get(hole, 0),
                not (self.ending or self.is_covered) and self.head < hole <= self.finish,
                100 if hole == covered else round(100 * stones.get(hole, 0) / tallest, 2),
            )
            for hole in self._window
        ]

    @property
    def as_pits(self) -> bool:
        few_stones = max(hole.stones for hole in self.holes) <= _MOST_STONES_DRAWN
        return len(self.holes) <= _MOST_PITS and few_stones and self.head < 10_000

    @property
    def play(self) -> str:
        """The next move, for `static/js/sowing.js`."""
        drops = [{"type": "drop", "hole": hole + 1} for hole in range(self.head, self.finish)]
        events = [{"type": "lift", "hole": self.head}, *drops]
        return json.dumps({"from": self.head, "events": events})

    @property
    def recent(self) -> list[tuple[int, int, int]]:
        """The number, amount and finishing hole of each of the last few moves."""
        moves = range(max(len(self.lifted) - _MOVES_LISTED, 0), len(self.lifted))
        first = self.head - self.move
        return [(move + 1, self.lifted[move], first + move + self.lifted[move]) for move in moves]

    @property
    def trail(self) -> list[int | None]:
        """The latest amounts lifted, then None for each place that waits for a move."""
        if self.from_formula:
            return []
        is_long = max(self.lifted[-_TRAIL:], default=0) >= 100
        places = _TRAIL_OF_HUNDREDS if is_long else _TRAIL
        shown = self.lifted[-places:] if self.ending else self.lifted[1 - places :]
        return [*shown, *[None] * (min(places, self.last_move) - len(shown))]

    @property
    def words(self) -> str:
        mirrored = [gettext("The row is its own start, mirrored.")] if self.is_mirrored else []
        return " ".join([*mirrored, self._outlook])

    @property
    def _outlook(self) -> str:
        numbers = {
            "move": intcomma(self.move),
            "hole": intcomma(self.head),
            "stones": intcomma(self.row[0]),
            "finish": intcomma(self.finish),
            "last": intcomma(self.setup.holes or 0),
        }
        if self.ending == LANDED:
            landed = gettext(
                "Landed! The last stone of move %(move)s fell into hole %(last)s, the last."
            )
            return landed % numbers
        if self.ending:
            stuck = ngettext(
                "Stuck. Hole %(hole)s holds %(stones)s stone, which would reach hole %(finish)s, "
                "but the board ends at hole %(last)s.",
                "Stuck. Hole %(hole)s holds %(stones)s stones, which would reach hole %(finish)s, "
                "but the board ends at hole %(last)s.",
                self.row[0],
            )
            return stuck % numbers
        coming = ngettext(
            "Next: lift %(stones)s stone from hole %(hole)s, to finish in hole %(finish)s.",
            "Next: lift %(stones)s stones from hole %(hole)s, to finish in hole %(finish)s.",
            self.row[0],
        )
        return coming % numbers

    @cached_property
    def repeat(self) -> Repeat | None:
        return find_repeat(self.setup.row) if self.setup.row else None

    @cached_property
    def last_move(self) -> int:
        """Where the slider ends: at the game's end, or a good way past what there is to see."""
        if self.setup.holes:
            return Game(self.setup).play().moves
        settled = self.repeat.from_move + 2 * self.repeat.period if self.repeat else 0
        wanted = max(2 * (self.setup.filled or 0), settled, self.move, 40)
        return min(wanted, limits.SIMULATED_MOVES)
