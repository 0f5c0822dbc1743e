"""A worker: it gives one slice to whoever is first in line, and then looks again.

A search that has been begun is a greenlet, which stands still between its slices. All of them
share one hash, and only one runs at a time.
"""

import logging
import secrets
from datetime import timedelta
from functools import partial

from django import db
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone
from greenlet import getcurrent, greenlet

from games.ai.solver.searcher import Searcher
from games.models import Search, Wait

from .tasks import Task, Urgency

logger = logging.getLogger(__name__)

SLICE_NODES = 500_000
"""About a fifth of a second."""
LEASE = timedelta(seconds=12)


class Worker:
    def __init__(self) -> None:
        self._name = secrets.token_hex(16)
        self._searcher = Searcher()
        self._begun: dict[str, greenlet] = {}
        self._renewed_at = timezone.now()

    def work_a_slice(self) -> Task | None:
        """Return the task that it went to, or None if there is nothing to do."""
        self._keep_leases()
        while wait := self._first_in_line():
            if wait.search.worker == self._name or self._take_lease(wait.search):
                task = Task.of(wait.search)
                self._serve(wait, task)
                return task
        return None

    def _first_in_line(self) -> Wait | None:
        now = timezone.now()
        is_free = Q(search__leased_until=None) | Q(search__leased_until__lte=now)
        waits = Wait.objects.filter(is_free | Q(search__worker=self._name), wanted_until__gt=now)
        return waits.select_related("search").order_by("place_in_line", "pk").first()

    def _take_lease(self, search: Search) -> bool:
        as_read = Search.objects.filter(pk=search.pk, leased_until=search.leased_until)
        return bool(as_read.update(worker=self._name, leased_until=timezone.now() + LEASE))

    def _keep_leases(self) -> None:
        """Renew those of the searches that are begun and still wanted, and stop the others."""
        now = timezone.now()
        if not self._begun or now < self._renewed_at + LEASE / 6:
            return
        own = Search.objects.filter(worker=self._name)
        wanted = set(own.filter(wait__wanted_until__gt=now).values_list("pk", flat=True))
        for key in self._begun.keys() - wanted:
            self._begun.pop(key).throw()
        own.filter(pk__in=wanted).update(leased_until=now + LEASE)
        self._renewed_at = now

    def _serve(self, wait: Wait, task: Task) -> None:
        key = wait.search_id
        if key not in self._begun:
            searcher = self._searcher.in_slices(SLICE_NODES, give_way=getcurrent().switch)
            self._begun[key] = greenlet(partial(task.run, searcher))
        try:
            self._begun[key].switch()
        except (db.OperationalError, db.InterfaceError):
            del self._begun[key]  # It begins again when the database is back.
            raise
        except Exception:
            logger.exception("A search failed.")
            del self._begun[key]
            # Nobody is told, or their page would ask for it again at once.
            Search.objects.filter(pk=key).delete()
            return
        if self._begun[key].dead:
            del self._begun[key]
            _finish(wait, task)
        else:
            _count_slice(wait)


@transaction.atomic
def _finish(wait: Wait, task: Task) -> None:
    task.tell_askers()
    Search.objects.filter(pk=wait.search_id).delete()
    _send_to_the_back(wait)


@transaction.atomic
def _count_slice(wait: Wait) -> None:
    Search.objects.filter(pk=wait.search_id).update(slices=F("slices") + 1)
    _send_to_the_back(wait)


def _send_to_the_back(served: Wait) -> None:
    """Move all that this asker wants as urgently, so that asking for more earns no more turns."""
    urgency = Urgency(served.urgency)
    alike = Wait.objects.filter(asker=served.asker, urgency=urgency)
    is_long = Q(search__in=Search.objects.filter(slices__gte=urgency.most_slices))
    alike.filter(is_long).update(place_in_line=Urgency.LONG.place_in_line())
    alike.exclude(is_long).update(place_in_line=urgency.place_in_line())
