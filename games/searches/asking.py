"""Asking for a search, from a request. A page asks again and again until its answer is stored."""

import threading
import time
from collections.abc import Callable, Sequence
from datetime import timedelta
from enum import IntEnum
from typing import Any, TypeVar

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import TooManyError
from games.models import Search
from games.players import limits, periods

from . import workers
from .running import SearchTask, key_of

Answer = TypeVar("Answer")

WANTED_FOR = timedelta(seconds=30)
QUEUE_AGAIN_AFTER = timedelta(seconds=15)
"""A task is lost if its worker is killed, and nothing else retries it. A second does no harm."""
MOST_FOR_ONE_VISITOR = 24
MOST_IN_ALL = 1000
_LOOK_EVERY_SECONDS = 0.04

_waiting_threads = threading.BoundedSemaphore(2)


class Urgency(IntEnum):
    """A task's priority. Among equals the first to be queued is the first to run."""

    GAME = 30
    """Perfect's reply, a hint, or a Daily Board's best."""
    STUDY = 20
    REVIEW = 10


def asker_of(request: HttpRequest) -> str:
    """Tell apart the browsers of a class that shares one address, also before they have played."""
    return f"{limits.address_of(request)} {request.COOKIES.get(settings.CSRF_COOKIE_NAME, '')}"


def want(task: SearchTask, subjects: Sequence[str], urgency: Urgency, asker: str) -> dict[str, Any]:
    """Have a task run on each subject, and return the answers that it has left so far.

    Raise TooManyError if that would overfill the queue.
    """
    workers.keep_running()
    known = Search.objects.in_bulk([key_of(task.name, subject) for subject in subjects])
    searches = {subject: known.get(key_of(task.name, subject)) for subject in subjects}
    if new := [subject for subject, search in searches.items() if search is None]:
        _begin(task, new, urgency, periods.scramble(asker, periods.end_of_period(timezone.now())))
    for subject, search in searches.items():
        if search and search.answer is None:
            _keep_wanted(task, subject, search, urgency)
    return {subject: search.answer for subject, search in searches.items() if search}


def wait_for(look: Callable[[], Answer | None], seconds: float) -> Answer | None:
    """Look for an answer for a moment. If other threads are waiting already, look just once."""
    if (answer := look()) is None and _waiting_threads.acquire(blocking=False):
        try:
            ends = time.monotonic() + seconds
            while answer is None and time.monotonic() < ends:
                time.sleep(_LOOK_EVERY_SECONDS)
                answer = look()
        finally:
            _waiting_threads.release()
    return answer


def pause_ms() -> int:
    """How long a page should wait before it asks again. A crowd that asks often slows itself."""
    return min(100 + 25 * _awaited().count(), 5000)


def _awaited() -> QuerySet[Search]:
    return Search.objects.filter(wanted_until__gt=timezone.now(), answer__isnull=True)


def _begin(task: SearchTask, subjects: Sequence[str], urgency: Urgency, asker: str) -> None:
    queue = _awaited().aggregate(all=Count("pk"), own=Count("pk", filter=Q(asker=asker)))
    if queue["own"] + len(subjects) > MOST_FOR_ONE_VISITOR:
        words = _("You have %(most)s searches waiting, which is the most. Please let them finish.")
        raise TooManyError(words % {"most": MOST_FOR_ONE_VISITOR}, 5)
    if queue["all"] + len(subjects) > MOST_IN_ALL:
        raise TooManyError(_("The computer is busy with other games. Trying again…"), 5)
    now = timezone.now()
    facts = {"asker": asker, "urgency": urgency, "queued_at": now, "wanted_until": now + WANTED_FOR}
    with transaction.atomic():
        rows = [Search(key=key_of(task.name, subject), **facts) for subject in subjects]
        Search.objects.bulk_create(rows, ignore_conflicts=True)
        for subject in subjects:
            task.using(priority=urgency.value).enqueue(subject)


def _keep_wanted(task: SearchTask, subject: str, search: Search, urgency: Urgency) -> None:
    now = timezone.now()
    as_read = Search.objects.filter(pk=search.pk, queued_at=search.queued_at)
    is_leased = search.leased_until and search.leased_until > now
    may_be_lost = search.queued_at + QUEUE_AGAIN_AFTER < now
    if not is_leased and (may_be_lost or urgency > search.urgency):
        highest = max(urgency.value, search.urgency)
        with transaction.atomic():
            if as_read.update(urgency=highest, queued_at=now, wanted_until=now + WANTED_FOR):
                task.using(priority=highest).enqueue(subject)
    elif search.wanted_until < now + WANTED_FOR / 2:
        as_read.update(wanted_until=now + WANTED_FOR)
