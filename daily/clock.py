"""When the day turns: at the visitor's own midnight, by the server's clock.

`visitors_zone` makes their zone Django's current one. Without it, the site's zone is.
"""

import math
from collections.abc import Callable
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

ZONE_COOKIE = "zone"
"""Set by `static/js/zone.js`."""

_DAY = timedelta(days=1)
_FURTHEST_WEST = timedelta(hours=-12)
_FURTHEST_EAST = timedelta(hours=14)
_known_zones = cache(available_timezones)

Handler = Callable[[HttpRequest], HttpResponse]


def visitors_zone(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        zone = request.COOKIES.get(ZONE_COOKIE)
        is_used = zone and not settings.DAILY_ZONE and zone in _known_zones()
        with timezone.override(zone if is_used else None):
            return get_response(request)

    return middleware


def today() -> date:
    return timezone.localdate()


def open_days() -> list[date]:
    """Return the days that are today for someone, somewhere."""
    if settings.DAILY_ZONE:
        return [today()]
    first = (timezone.now() + _FURTHEST_WEST).date()
    last = (timezone.now() + _FURTHEST_EAST).date()
    return [first + later * _DAY for later in range((last - first).days + 1)]


def first_opens(day: date) -> datetime:
    """Return the moment at which a day begins in the furthest east."""
    return datetime.combine(day, time(), UTC) - _FURTHEST_EAST


def today_in(zone: str) -> date:
    return timezone.localdate(timezone=zone_named(zone))


def days_cut_short(old_zone: str, new_zone: str, day: date) -> int:
    """Count the days that someone may have lost, in whole or in part, by moving east."""
    noon = datetime.combine(day, time(12))
    old, new = (noon.replace(tzinfo=zone_named(zone)) for zone in (old_zone, new_zone))
    return max(math.ceil((old - new) / _DAY), 0)


def seconds_to_next_board() -> int:
    now = timezone.localtime()
    midnight = datetime.combine(now.date() + _DAY, time(), now.tzinfo)
    # Subtracting two times of one zone would ignore a change of the clocks between them.
    return math.ceil(midnight.timestamp() - now.timestamp())


def zone_named(name: str) -> ZoneInfo:
    return ZoneInfo(name if name in _known_zones() else settings.TIME_ZONE)
