"""When the day turns: at midnight in the site's zone, by the server's clock."""

import math
from datetime import date, datetime, time, timedelta

from django.utils import timezone


def today() -> date:
    return timezone.localdate()


def open_days() -> list[date]:
    """Return the days on whose boards a first try can still begin."""
    return [today()]


def seconds_to_next_board() -> int:
    now = timezone.localtime()
    midnight = datetime.combine(now.date() + timedelta(days=1), time(), now.tzinfo)
    # Subtracting two times of one zone would ignore a change of the clocks between them.
    return math.ceil(midnight.timestamp() - now.timestamp())
