"""How much one address may ask for, and how many slow searches one process runs at once.

The rates are set so that a classroom of 40 behind one address never meets them.
"""

import hashlib
import ipaddress
import math
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime

from django.conf import settings
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone

from .models import Allowance


class TooManyError(Exception):
    """Becomes a 429. The message is for the player."""

    def __init__(self, message: str, retry_after: int) -> None:
        super().__init__(message)
        self.retry_after = retry_after


@dataclass(frozen=True, slots=True)
class Rate:
    what: str
    most: int
    minutes: int

    def spend(self, client: str) -> None:
        """Count one more, or raise TooManyError."""
        now, period = timezone.now().timestamp(), self.minutes * 60
        ends = (now // period + 1) * period
        key = hashlib.sha256(f"{self.what} {ends} {client}".encode()).hexdigest()[:32]
        most = self.most * settings.LIMIT_FACTOR
        unspent = Allowance.objects.filter(key=key, used__lt=most)
        if unspent.update(used=F("used") + 1):
            return
        fresh = Allowance(key=key, expires_at=datetime.fromtimestamp(ends, UTC))
        Allowance.objects.bulk_create([fresh], ignore_conflicts=True)
        if not unspent.update(used=F("used") + 1):
            wait = math.ceil(ends - now)
            raise TooManyError(
                f"That is too many {self.what}: the limit is {most:,} in {self.minutes} minutes. "
                f"Please try again in {math.ceil(wait / 60)} min.",
                wait,
            )


def address_of(request: HttpRequest) -> str:
    """Return the client's address. An IPv6 home has a whole /64 to choose from, so that is one."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))


class Slots:
    """A few places for slow work. With none free the answer is "later", so no thread waits."""

    def __init__(self, count: int) -> None:
        self._free = threading.BoundedSemaphore(count)

    @contextmanager
    def slot(self) -> Iterator[None]:
        if not self._free.acquire(blocking=False):
            raise TooManyError("The computer is busy with other games. Trying again…", 1)
        try:
            yield
        finally:
            self._free.release()


NEW_PLAYERS = Rate("new players from your network", most=300, minutes=10)
NEW_GAMES = Rate("new games from your network", most=1500, minutes=10)
SEARCHES = Rate("searches from your network", most=6000, minutes=10)
CODES_BY_ADDRESS = Rate("tries at a restore code from your network", most=200, minutes=10)
CODES_BY_BROWSER = Rate("tries at a restore code", most=10, minutes=10)

# Together these match the three searchers that a process has.
PERFECT_SEARCHES = Slots(2)
ANALYSES = Slots(1)
