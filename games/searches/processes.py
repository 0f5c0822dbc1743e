"""Starting this machine's search workers, under whichever server the site runs.

Each has a place, whose lock it holds for as long as it lives. Whenever a search is wanted, a web
process starts a worker for any place that is free.
"""

import logging
import subprocess
import threading

from django.conf import settings
from filelock import BaseFileLock, FileLock, Timeout

from games.processes import start_module

logger = logging.getLogger(__name__)

_started: dict[int, subprocess.Popen[bytes]] = {}
_one_at_a_time = threading.Lock()


def lock_of(place: int) -> BaseFileLock:
    return FileLock(settings.DATA_DIR / f"search-worker-{place}.lock")


def keep_running() -> None:
    with _one_at_a_time:
        for place in range(settings.SEARCH_WORKERS):
            is_ours = place in _started and _started[place].poll() is None
            if not is_ours and _is_free(place):
                _started[place] = start_module("django", "search_worker", "--place", str(place))
                threading.Thread(target=_report_death, args=[_started[place]], daemon=True).start()


def _report_death(worker: subprocess.Popen[bytes]) -> None:
    if status := worker.wait():
        logger.error("A search worker died with status %d. Another starts when needed.", status)


def _is_free(place: int) -> bool:
    try:
        with lock_of(place).acquire(timeout=0):
            return True
    except Timeout:
        return False
