"""One player's days: their streaks and their calendar."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Self

from django.utils.dates import WEEKDAYS_ABBR

from games.models import Player

from . import clock
from .boards import LAUNCH
from .tries import tries_of

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    has_board: bool
    is_today: bool
    score: int | None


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

    @classmethod
    def of(cls, player: Player) -> Self:
        scores = tries_of(player).values_list("board", "score")
        return cls({day: score for day, score in scores if score is not None}, clock.today())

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
        return Day(day, LAUNCH <= day <= self.today, day == self.today, self.scores.get(day))

    def _run_up_to(self, day: date) -> int:
        length = 0
        while day - length * _DAY in self.scores:
            length += 1
        return length
