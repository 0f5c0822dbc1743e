"""Asking for a search, from a request. A page asks again and again until the result is stored."""

import hashlib
import threading
import time
from collections.abc import Callable
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import TooManyError
from games.models import Search, Wait
from games.players import limits, periods

from . import processes
from .tasks import Task, Urgency

WANTED_BY_A_PAGE = timedelta(seconds=12)
"""A page asks every 5 s for as long as it is in view."""
WANTED_BY_A_PROGRAM = timedelta(seconds=35)
"""The API tells its callers to ask again within 30 s."""
MOST_FOR_ONE_VISITOR = 24
MOST_IN_ALL = 1000
CROWDED_FROM = 6
_RENEWED_AFTER = timedelta(seconds=3)
_LOOK_EVERY_SECONDS = 0.04

_waiting_threads = threading.BoundedSemaphore(2)


def asker_of(request: HttpRequest) -> str:
    """Tell apart the browsers of a class that shares one address, also before they have played."""
    if cookie := request.COOKIES.get(settings.CSRF_COOKIE_NAME):
        return hashlib.sha256(f"asker {cookie}".encode()).hexdigest()[:32]
    return periods.scramble(limits.address_of(request), periods.end_of_period(timezone.now()))


def want(
    task: Task, urgency: Urgency, asker: str, wanted_for: timedelta = WANTED_BY_A_PAGE
) -> None:
    """Have a task run and the asker told, or raise TooManyError if the queue is full."""
    processes.keep_running()
    until = timezone.now() + wanted_for
    own = _wanted().filter(asker=asker, urgency=urgency, search=task.key).first()
    if own is None:
        refuse_if_full(asker)
    elif own.wanted_until > until - _RENEWED_AFTER:
        return
    facts = {"urgency": urgency, "place_in_line": urgency.place_in_line(), "wanted_until": until}
    with transaction.atomic():
        Search.objects.bulk_create([task.as_search()], ignore_conflicts=True)
        Wait.objects.bulk_create(
            [Wait(search_id=task.key, asker=asker, **facts)],
            update_conflicts=True,
            unique_fields=["search", "asker", "urgency"],
            update_fields=["wanted_until"],
        )


def refuse_if_full(asker: str) -> None:
    queue = _wanted().aggregate(all=Count("pk"), own=Count("pk", filter=Q(asker=asker)))
    if queue["own"] >= MOST_FOR_ONE_VISITOR:
        words = _("You have %(most)s searches waiting, which is the most. Please let them finish.")
        raise TooManyError(words % {"most": MOST_FOR_ONE_VISITOR}, 5)
    if queue["all"] >= MOST_IN_ALL:
        raise TooManyError(_("The computer is busy with other games. Trying again…"), 5)


def is_crowded() -> bool:
    return _wanted().count() >= CROWDED_FROM


def wait_for(is_ready: Callable[[], bool], seconds: float) -> None:
    """Hold this thread for a moment, unless two others are waiting already. Only the API does."""
    if not _waiting_threads.acquire(blocking=False):
        return
    try:
        ends = time.monotonic() + seconds
        while not is_ready() and time.monotonic() < ends:
            time.sleep(_LOOK_EVERY_SECONDS)
    finally:
        _waiting_threads.release()


def forget_unwanted() -> None:
    lapsed = Wait.objects.filter(wanted_until__lte=timezone.now())
    if lapsed.exists():  # Reading takes no lock.
        lapsed.delete()
        Search.objects.filter(wait=None).delete()


def _wanted() -> QuerySet[Wait]:
    return Wait.objects.filter(wanted_until__gt=timezone.now())
