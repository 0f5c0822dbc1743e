"""How far a player has come, and which puzzle is next."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, Self

from django.db.models import QuerySet

from games.models import Player

from . import collection
from .models import Attempt
from .puzzle import Puzzle
from .rating import Rating
from .rounds import Round
from .themes import Theme

_EASIER_BY = 50
"""A little below a rating, so that more puzzles are solved than missed."""
_SHELF_WIDTH = 50


@cache
def _shelves() -> Mapping[int, list[Puzzle]]:
    """Puzzles of nearly one rating, by the middle of their range. Each shelf mixes the themes."""
    shelves = defaultdict(list)
    for puzzle in collection.by_id().values():
        shelves[round(puzzle.rating / _SHELF_WIDTH) * _SHELF_WIDTH].append(puzzle)
    return dict(shelves)


class Track(NamedTuple):
    """Which puzzles follow one another: those of a theme, the missed ones, or any."""

    theme: Theme | None = None
    is_missed: bool = False
    round: Round = Round()

    @property
    def query(self) -> dict[str, str]:
        if self.is_missed:
            return {"missed": "1", **self.round.query}
        return {"theme": self.theme, **self.round.query} if self.theme else self.round.query


@dataclass(frozen=True)
class Progress:
    attempts: QuerySet[Attempt]

    @classmethod
    def of(cls, player: Player) -> Self:
        return cls(Attempt.objects.of(player).order_by("pk"))

    @cached_property
    def latest(self) -> list[Attempt]:
        """The last attempt and the one before it, if there are so many."""
        return list(self.attempts.reverse()[:2])

    @property
    def rating(self) -> int:
        return _points_after(self.latest)

    def change_by(self, puzzle: Puzzle) -> int:
        """Return how the rating has just moved, if it was this puzzle that moved it last."""
        is_last = self.latest and self.latest[0].puzzle == puzzle.id
        return self.rating - _points_after(self.latest[1:]) if is_last else 0

    def cost_of_missing(self, puzzle: Puzzle) -> int:
        if self.has_tried(puzzle):
            return 0
        rated = self.latest[0].rated if self.latest else Rating()
        return self.rating - round(rated.after(puzzle.rating, was_solved=False).points)

    def has_tried(self, puzzle: Puzzle) -> bool:
        return self.attempts.filter(puzzle=puzzle.id).exists()

    @cached_property
    def missed(self) -> set[int]:
        return self._numbers(is_missed=True)

    @cached_property
    def solved(self) -> set[int]:
        return self._numbers(is_missed=False)

    @property
    def solved_by_theme(self) -> Counter[Theme]:
        puzzles = collection.by_id()
        return Counter(theme for number in self.solved for theme in puzzles[number].themes)

    def next_on(self, track: Track, after: int = 0) -> Puzzle | None:
        """Only the missed ones can run out."""
        if track.is_missed:
            return _following(self.missed - {after}, after)
        aim = self.rating - _EASIER_BY
        seen = self._numbers() | {after}
        nearest_first = sorted(_shelves(), key=lambda rating: (abs(rating - aim), rating))
        puzzles = (puzzle for rating in nearest_first for puzzle in _shelves()[rating])
        tried = set()
        for puzzle in puzzles:
            if not track.theme or track.theme in puzzle.themes:
                if puzzle.id not in seen:
                    return puzzle
                tried.add(puzzle.id)
        return _following(tried, after)

    def _numbers(self, **which: bool) -> set[int]:
        return set(self.attempts.filter(**which).order_by().values_list("puzzle", flat=True))


def _points_after(latest: list[Attempt]) -> int:
    return round((latest[0].rated if latest else Rating()).points)


def _following(numbers: set[int], after: int) -> Puzzle | None:
    """Go round these puzzles in the order of their ids."""
    number = min(numbers, key=lambda number: (number <= after, number), default=None)
    return collection.by_id()[number] if number else None
