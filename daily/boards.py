"""Which board belongs to which date. `docs/daily.md` gives the method in words."""

import hashlib
import re
from datetime import date
from functools import cache
from itertools import product

from django.utils.translation import gettext_noop

from games.choosing.starts import mirrored
from games.engine import Position

LAUNCH = date(2026, 1, 1)
"""The date of board number 1."""
_SEEDS_A_SIDE = 24
_MOST_IN_A_PIT = 7


class DayError(ValueError):
    """A date with no board. Its `str()` is English; a page translates `message`."""

    def __init__(self, message: str) -> None:
        self.message = message
        self.params = {"launch": LAUNCH}
        super().__init__(message % self.params)


def parse_day(text: str) -> date:
    """Read a date that has a board, or will have. Raise DayError with a message for players."""
    parts = re.fullmatch(r"([0-9]{4})[-/. ]([0-9]{1,2})[-/. ]([0-9]{1,2})", text.strip())
    try:
        day = date(*map(int, parts.groups())) if parts else None
    except ValueError:
        day = None
    if day is None:
        raise DayError(gettext_noop("That is not a date. A date looks like %(launch)s."))
    if day < LAUNCH:
        raise DayError(
            gettext_noop("There was no Daily Board yet on that day. The first was on %(launch)s.")
        )
    return day


def number_of(day: date) -> int:
    return (day - LAUNCH).days + 1


@cache
def _rows_in_order(salt: str) -> list[tuple[int, ...]]:
    rows = product(range(1, _MOST_IN_A_PIT + 1), repeat=6)
    fair = [row for row in rows if sum(row) == _SEEDS_A_SIDE and len(set(row)) > 1]
    return sorted(
        fair, key=lambda row: hashlib.sha256(f"{salt}:{','.join(map(str, row))}".encode()).digest()
    )


def position_for(day: date, salt: str = "") -> Position:
    rows = _rows_in_order(salt)
    row = rows[(number_of(day) - 1) % len(rows)]
    return mirrored(row)
