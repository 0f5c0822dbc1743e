"""Removing what is no longer kept, in the background, while the site serves.

Nothing records when it was last done. It is safe and cheap to repeat, so each server does it at
every start, and none depends on another.
"""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial
from io import StringIO

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from filelock import BaseFileLock, FileLock

from games import live, searches
from games.players import periods
from games.playing import timekeeper
from notifications import sender

logger = logging.getLogger(__name__)

_MINUTE = 60
_DAY = 86400


def start() -> None:
    """Call this in each web process. One does the work, and another takes over if it ends."""
    threading.Thread(target=_take_turn, daemon=True).start()
    sender.keep_running()  # A reminder may be due before any request comes.
    timekeeper.keep_running()


def lock() -> BaseFileLock:
    return FileLock(settings.DATA_DIR / "housekeeping.lock")


def _take_turn() -> None:
    with lock().acquire(poll_interval=1):
        # A thread of its own, so that a long `prune` keeps no count past its period.
        forgetting = partial(repeat, forget, rest_seconds=0)
        threading.Thread(target=forgetting, daemon=True).start()
        repeat(_prune, rest_seconds=_DAY)


def forget() -> None:
    """Remove the rows that last only minutes."""
    periods.forget_ended_periods()
    searches.forget_unwanted()
    live.forget_old_changes()


def _prune() -> None:
    report = StringIO()
    call_command("prune", stdout=report)
    logger.info("%s", report.getvalue().strip())


def repeat(job: Callable[[], None], rest_seconds: int) -> None:
    """Do a job now, and then on the first full minute after each rest. A failure earns no rest."""
    due = 0.0
    while True:
        # By the calendar's clock, which also runs while a laptop sleeps.
        if (now := time.time()) >= due:
            try:
                job()
                due = now + rest_seconds
            except Exception:
                logger.exception("Housekeeping failed, and will be tried again in a minute.")
            connection.close()
        time.sleep(_MINUTE - time.time() % _MINUTE)
