"""What everyone scored on one day."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.utils.translation import gettext

from games.models import Player

from .models import DailyBoard, Tally

_ALWAYS_SHOWN = range(15, 41)


@dataclass(frozen=True, slots=True)
class Bar:
    score: int
    players: int
    percent: float
    """Of the longest bar."""
    is_yours: bool
    is_best: bool

    @property
    def top(self) -> float:
        return round(100 - self.percent, 1)


@dataclass(frozen=True, slots=True)
class Mark:
    name: str
    score: int
    style: str
    percent: int
    """Of the best."""


@dataclass(frozen=True)
class Standings:
    board: DailyBoard
    players_by_score: Mapping[int, int]
    yours: int | None

    @classmethod
    def of(cls, board: DailyBoard, yours: int | None) -> Self:
        tallies = Tally.objects.filter(board=board).values_list("score", "players")
        return cls(board, dict(tallies), yours)

    @property
    def players(self) -> int:
        return sum(self.players_by_score.values())

    @property
    def top(self) -> int | None:
        return max(self.players_by_score, default=None)

    @property
    def median(self) -> float | None:
        if not self.players:
            return None
        return (self._nth((self.players - 1) // 2) + self._nth(self.players // 2)) / 2

    @property
    def reached_best(self) -> int:
        return 0 if self.board.best is None else self.players_by_score.get(self.board.best, 0)

    @property
    def rank(self) -> int:
        """Equal scores share a rank."""
        return 1 + self.players - self._below((self.yours or 0) + 1)

    @property
    def tied_with(self) -> int:
        return self.players_by_score.get(self.yours or 0, 1) - 1

    @property
    def better_than_percent(self) -> int:
        return 100 * self._below(self.yours or 0) // max(self.players, 1)

    @property
    def marks(self) -> list[Mark]:
        """The best, the computers and the viewer, the highest first."""
        best = self.board.best or 1
        levels = self.board.level_scores
        scores = [(gettext("Best possible"), best, "best")]
        scores += [(gettext("You"), self.yours, "yours")] if self.yours is not None else []
        scores += [
            (str(Player.Level(level).label), score, "computer") for level, score in levels.items()
        ]
        marks = [Mark(name, score, style, 100 * score // best) for name, score, style in scores]
        return sorted(marks, key=lambda mark: -mark.score)

    @cached_property
    def bars(self) -> list[Bar]:
        """A bar for every score from the lowest that matters to the highest."""
        marked = [*self.players_by_score, *_ALWAYS_SHOWN, self.board.best or 24]
        longest = max(self.players_by_score.values(), default=1)
        return [
            Bar(
                score,
                players := self.players_by_score.get(score, 0),
                max(round(100 * players / longest, 1), 1.0) if players else 0,
                score == self.yours,
                score == self.board.best,
            )
            for score in range(min(marked), max(marked) + 1)
        ]

    def _below(self, score: int) -> int:
        return sum(players for other, players in self.players_by_score.items() if other < score)

    def _nth(self, place: int) -> int:
        return min(score for score in self.players_by_score if self._below(score + 1) > place)
