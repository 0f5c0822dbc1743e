"""Days in a row. Moving east shortens a day or skips it, so missing that day breaks no streak."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple, Self

from django.utils import timezone

from . import clock


class DayPlayed(NamedTuple):
    day: date
    zone: str

    @classmethod
    def now(cls) -> Self:
        return cls(clock.today(), timezone.get_current_timezone_name())

    def follows(self, earlier: "DayPlayed") -> bool:
        missed = (self.day - earlier.day).days - 1
        return missed <= 0 or missed <= clock.days_cut_short(earlier.zone, self.zone, self.day)


def lengths(played: Iterable[DayPlayed]) -> dict[date, int]:
    """Return the streak that each day ends."""
    streaks: dict[date, int] = {}
    previous = None
    for each in sorted(played):
        so_far = streaks[previous.day] if previous and each.follows(previous) else 0
        streaks[each.day] = so_far + 1
        previous = each
    return streaks
