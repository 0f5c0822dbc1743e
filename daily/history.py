"""One player's days: their streaks and their calendar."""

import calendar
from collections.abc import Mapping, Set
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from django.utils.dates import WEEKDAYS_ABBR

from games.models import Player

from . import clock
from .boards import LAUNCH
from .models import FirstTry

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    has_board: bool
    is_today: bool
    score: int | None
    is_unfinished: bool


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None
    weekdays = tuple(WEEKDAYS_ABBR.values())


@dataclass(frozen=True)
class History:
    scores: Mapping[date, int]
    today: date
    unfinished: Set[date] = frozenset()

    @classmethod
    def of(cls, player: Player) -> Self:
        tried = dict(FirstTry.objects.of(player).values_list("board", "score"))
        scores = {day: score for day, score in tried.items() if score is not None}
        return cls(scores, clock.today(), tried.keys() - scores.keys())

    @property
    def days_played(self) -> int:
        return len(self.scores)

    @property
    def current_streak(self) -> int:
        """A streak lives until a whole day passes unplayed."""
        return self._run_up_to(self.today) or self._run_up_to(self.today - _DAY)

    @property
    def longest_streak(self) -> int:
        last_days = (day for day in self.scores if day + _DAY not in self.scores)
        return max(map(self._run_up_to, last_days), default=0)

    def month(self, within: date) -> Month:
        first = within.replace(day=1)
        weeks = [
            [self._day(day) if day.month == first.month else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        later = (first + 31 * _DAY).replace(day=1)
        earlier = first - _DAY if first > LAUNCH else None
        return Month(first, weeks, earlier, later if later <= self.today else None)

    def _day(self, day: date) -> Day:
        has_board = LAUNCH <= day <= self.today
        score = self.scores.get(day)
        return Day(day, has_board, day == self.today, score, day in self.unfinished)

    def _run_up_to(self, day: date) -> int:
        length = 0
        while day - length * _DAY in self.scores:
            length += 1
        return length
