"""One player's days: their streaks and their calendar."""

import calendar
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property
from typing import Self

from django.utils.dates import WEEKDAYS_ABBR

from games.models import Player

from . import clock, streaks, tries
from .boards import LAUNCH
from .models import FirstTry
from .streaks import DayPlayed

_DAY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Day:
    date: date
    has_board: bool
    is_today: bool
    score: int | None
    is_unfinished: bool
    is_practised: bool


@dataclass(frozen=True, slots=True)
class Month:
    first: date
    weeks: list[list[Day | None]]
    earlier: date | None
    later: date | None
    weekdays = tuple(WEEKDAYS_ABBR.values())


@dataclass(frozen=True)
class History:
    player: Player
    scores: Mapping[date, int | None]
    """Of every first try. An unfinished one has None."""
    finished: list[DayPlayed]

    @classmethod
    def of(cls, player: Player) -> Self:
        tried = FirstTry.objects.of(player).order_by("board").values_list("board", "score", "zone")
        scores = {day: score for day, score, _zone in tried}
        finished = [DayPlayed(day, zone) for day, score, zone in tried if score is not None]
        return cls(player, scores, finished)

    @property
    def days_played(self) -> int:
        return len(self.finished)

    @cached_property
    def streaks(self) -> dict[date, int]:
        return streaks.lengths(self.finished)

    @property
    def current_streak(self) -> int:
        """A streak lives until a whole day passes unplayed."""
        is_alive = self.finished and DayPlayed.now().follows(self.finished[-1])
        return self.streaks[self.finished[-1].day] if is_alive else 0

    @property
    def longest_streak(self) -> int:
        return max(self.streaks.values(), default=0)

    def scores_before(self, day: date) -> list[int]:
        earlier = (self.scores[played.day] for played in self.finished if played.day < day)
        return [score for score in earlier if score is not None]

    def month(self, within: date) -> Month:
        first = within.replace(day=1)
        later = (first + 31 * _DAY).replace(day=1)
        practised = tries.practised(self.player, first, later - _DAY)
        weeks = [
            [self._day(day, day in practised) if day.month == first.month else None for day in week]
            for week in calendar.Calendar().monthdatescalendar(first.year, first.month)
        ]
        earlier = first - _DAY if first > LAUNCH else None
        return Month(first, weeks, earlier, later if later <= clock.today() else None)

    def _day(self, day: date, is_practised: bool) -> Day:
        today = clock.today()
        score = self.scores.get(day)
        is_unfinished = day in self.scores and score is None
        return Day(day, LAUNCH <= day <= today, day == today, score, is_unfinished, is_practised)
