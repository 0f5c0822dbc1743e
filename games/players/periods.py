"""Telling clients apart for a few minutes, and keeping nothing that could name them afterwards.

There are so few addresses that a plain hash of one can be reversed by trying them all. So each
period has a random key. It is in the database, for every server to use, and goes with its counts.
"""

import secrets
from datetime import UTC, datetime

from django.conf import settings
from django.db import connection
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Change, RateCounter, Search, Wait

PERIOD_MINUTES = 10
NEVER_SAVED = (RateCounter, Search, Wait, Change)
"""Their rows hold such hashes, or last only minutes. Backups and dumps leave them out."""


def end_of_period(now: datetime, minutes: int = PERIOD_MINUTES) -> datetime:
    seconds = minutes * 60
    return datetime.fromtimestamp((now.timestamp() // seconds + 1) * seconds, UTC)


def scramble(client: str, ends: datetime) -> str:
    """Return a name for a client that holds until the period ends."""
    period, is_new = RateCounter.objects.get_or_create(
        key=f"period {ends:%Y-%m-%d %H:%M}",
        defaults={"expires_at": ends, "secret": secrets.token_hex(32)},
    )
    if is_new:
        forget_ended_periods()
    # On SQLite the secret key is mixed in, so that a copy of the file cannot reveal addresses.
    servers_secret = settings.SECRET_KEY if connection.vendor == "sqlite" else ""
    digest = salted_hmac(period.secret, client, secret=servers_secret, algorithm="sha256")
    return digest.hexdigest()[:32]


def forget_ended_periods() -> None:
    ended = RateCounter.objects.filter(expires_at__lte=timezone.now())
    if ended.exists():  # Reading takes no lock.
        ended.delete()
