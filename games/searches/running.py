"""Running a search, in a worker: once, only while it is wanted, and again if the worker dies."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from functools import wraps
from typing import Any, TypeAlias

from django.db import DatabaseError, connection
from django.db.models import Q
from django.utils import timezone
from django_tasks import task
from django_tasks.base import Task

from games.models import Search

SearchTask: TypeAlias = "Task[[str], None]"

LEASE = timedelta(seconds=12)


def key_of(name: str, subject: str) -> str:
    return f"{name} {subject}"


def search_task(search: Callable[[str], Any]) -> SearchTask:
    """Make a task of a function that stores its result, or else returns it as JSON."""

    @wraps(search)
    def run(subject: str) -> None:
        now = timezone.now()
        key = key_of(search.__name__, subject)
        unanswered = Search.objects.filter(pk=key, answer__isnull=True)
        free = unanswered.filter(Q(leased_until=None) | Q(leased_until__lte=now))
        if not free.filter(wanted_until__gt=now).update(leased_until=now + LEASE):
            free.filter(wanted_until__lte=now).delete()
            return
        with _renewed_lease(key):
            answer = search(subject)
        if answer is None:
            unanswered.delete()
        else:
            unanswered.update(answer=answer)

    return task(run)


@contextmanager
def _renewed_lease(key: str) -> Iterator[None]:
    is_done = threading.Event()

    def renew() -> None:
        while not is_done.wait(LEASE.total_seconds() / 3):
            # At worst, another worker makes the same search.
            with suppress(DatabaseError):
                Search.objects.filter(pk=key).update(leased_until=timezone.now() + LEASE)
        connection.close()

    threading.Thread(target=renew, daemon=True).start()
    try:
        yield
    finally:
        is_done.set()
