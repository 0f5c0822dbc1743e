"""Sending what is due, in threads of its own, so that a slow service holds up nothing else.

Every web process has one, but only one on each machine works at a time. Those of several machines
share the outbox by taking each row for a while.
"""

import logging
import threading
import time
from datetime import timedelta
from functools import cache
from typing import Any, NoReturn

from django import db
from django.conf import settings
from django.utils import timezone
from filelock import FileLock

from .models import Notification

logger = logging.getLogger(__name__)

_AT_ONCE = 4
_LEASE = timedelta(minutes=1)
_LOOK_EVERY_SECONDS = 2


def keep_running(**signal: Any) -> None:
    """Start this process's sender, unless that has been done."""
    _start()


@cache
def _start() -> None:
    threading.Thread(target=_take_turn, daemon=True).start()


def _take_turn() -> NoReturn:
    free = threading.Semaphore(_AT_ONCE)
    lock = FileLock(settings.DATA_DIR / "notifications.lock")
    with lock.acquire(poll_interval=_LOOK_EVERY_SECONDS):
        while True:
            free.acquire()
            if notification := _take_next_if_possible():
                threading.Thread(target=_send, args=[notification, free], daemon=True).start()
            else:
                free.release()
                time.sleep(_LOOK_EVERY_SECONDS)


def take_next() -> Notification | None:
    """If its sender is killed, it is due again when the lease ends."""
    now = timezone.now()
    while due := Notification.objects.filter(due_at__lte=now).order_by("due_at").first():
        if Notification.objects.filter(pk=due.pk, due_at=due.due_at).update(due_at=now + _LEASE):
            return due
    return None


def _take_next_if_possible() -> Notification | None:
    try:
        return take_next()
    except db.Error:
        db.connection.close()  # Requests log that the database is away.
        return None


def _send(notification: Notification, free: threading.Semaphore) -> None:
    try:
        from .delivery import deliver  # Its libraries take 30 MB, which most processes never need.

        deliver(notification)
    except Exception:
        logger.exception("A notification failed, and will be tried again in a minute.")
    finally:
        db.connection.close()
        free.release()
