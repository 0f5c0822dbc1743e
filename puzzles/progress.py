"""How far a player has come, and which puzzle is next. All of it is read from their attempts."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from games.models import Player

from . import collection
from .attempts import attempts_of
from .puzzle import Puzzle
from .rating import Rating
from .themes import Theme

_EASIER_BY = 50
"""A little below a rating, so that more puzzles are solved than missed."""
_AS_NEAR = 50
"""Puzzles within so many points come in the order of their ids, which mixes the themes."""


class Track(NamedTuple):
    """Which puzzles follow one another: those of a theme, the missed ones, or any."""

    theme: Theme | None = None
    is_missed: bool = False

    @property
    def query(self) -> dict[str, str]:
        if self.is_missed:
            return {"missed": "1"}
        return {"theme": self.theme} if self.theme else {}


class Tried(NamedTuple):
    puzzle: int
    was_solved: bool
    is_missed: bool


@dataclass(frozen=True)
class Progress:
    tried: Sequence[Tried]
    """The earliest first."""

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(list(map(Tried._make, attempts_of(player).values_list(*Tried._fields))))

    @cached_property
    def _last_two_ratings(self) -> tuple[Rating, Rating]:
        before = now = Rating()
        puzzles = collection.by_id()
        for puzzle, was_solved, _is_missed in self.tried:
            before, now = now, now.after(puzzles[puzzle].rating, was_solved)
        return before, now

    @property
    def rating(self) -> int:
        return round(self._last_two_ratings[1].points)

    def change_by(self, puzzle: Puzzle) -> int:
        """Return how the rating has just moved, if it was this puzzle that moved it last."""
        is_last = self.tried and self.tried[-1].puzzle == puzzle.id
        return self.rating - round(self._last_two_ratings[0].points) if is_last else 0

    @cached_property
    def seen(self) -> set[int]:
        return {one.puzzle for one in self.tried}

    @cached_property
    def missed(self) -> list[int]:
        return sorted(one.puzzle for one in self.tried if one.is_missed)

    @property
    def solved(self) -> int:
        return len(self.tried) - len(self.missed)

    @property
    def solved_by_theme(self) -> Counter[Theme]:
        puzzles = collection.by_id()
        solved = (puzzles[one.puzzle] for one in self.tried if not one.is_missed)
        return Counter(theme for puzzle in solved for theme in puzzle.themes)

    def next_on(self, track: Track, after: int = 0) -> Puzzle | None:
        """Only the missed ones can run out."""
        return self._next_missed(after) if track.is_missed else self._next_new(track.theme, after)

    def _next_new(self, theme: Theme | None, after: int) -> Puzzle:
        """Return a new one near the rating. When none is new, they go round again by their ids."""
        puzzles = [p for p in collection.by_id().values() if not theme or theme in p.themes]
        aim, seen = self.rating - _EASIER_BY, self.seen | {after}
        if new := [puzzle for puzzle in puzzles if puzzle.id not in seen]:
            return min(new, key=lambda puzzle: abs(puzzle.rating - aim) // _AS_NEAR)
        return next((puzzle for puzzle in puzzles if puzzle.id > after), puzzles[0])

    def _next_missed(self, after: int) -> Puzzle | None:
        others = [number for number in self.missed if number != after]
        number = min(others, key=lambda number: (number < after, number), default=None)
        return collection.by_id()[number] if number else None
