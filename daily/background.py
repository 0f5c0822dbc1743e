"""Running the Daily Board's proofs off the request, one at a time in each process."""

import logging
import threading
from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.db import connection, transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.limits.priority import give_way

logger = logging.getLogger(__name__)

CLAIM = timedelta(seconds=60)

_one_at_a_time = threading.Lock()


def soon(job: Callable[[], object]) -> None:
    """Start a job if this process is free. If it is not, the page that waits will ask again."""
    # The thread has a connection of its own, and sees only what is committed.
    transaction.on_commit(lambda: _start_if_free(job))


def claim(unproven: QuerySet[Any]) -> bool:
    """Take a row in hand, unless another worker has. If that one dies, its claim runs out."""
    now = timezone.now()
    unclaimed = unproven.filter(Q(claimed_until=None) | Q(claimed_until__lte=now))
    return bool(unclaimed.update(claimed_until=now + CLAIM))


def _start_if_free(job: Callable[[], object]) -> None:
    if _one_at_a_time.acquire(blocking=False):
        threading.Thread(target=_run, args=[job], daemon=True).start()


def _run(job: Callable[[], object]) -> None:
    try:
        give_way()
        job()
    except Exception:
        logger.exception("A proof for the Daily Board was not saved, and will be made again.")
    finally:
        connection.close()
        _one_at_a_time.release()
