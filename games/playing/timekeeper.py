"""The thread that lets a flag fall though no page is open. One on each machine works at a time."""

import logging
import threading
import time
from functools import cache
from typing import Any, NoReturn

from django import db
from django.conf import settings
from filelock import FileLock

from . import clocks

logger = logging.getLogger(__name__)

_EVERY_SECONDS = 1


def keep_running(**signal: Any) -> None:
    _start()


@cache
def _start() -> None:
    threading.Thread(target=_take_turn, daemon=True).start()


def _take_turn() -> NoReturn:
    with FileLock(settings.DATA_DIR / "timekeeper.lock").acquire(poll_interval=_EVERY_SECONDS):
        has_restarted = True
        while True:
            try:
                clocks.check_all(has_restarted=has_restarted)
                has_restarted = False
            except db.Error:
                db.connection.close()  # Requests log that the database is away.
            except Exception:
                logger.exception("The clocks could not be checked.")
            time.sleep(_EVERY_SECONDS)
