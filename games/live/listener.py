"""One process's watch on the announcements. One query serves any number of streams."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from django import db
from django.db.models import Q

from games.models import Change

logger = logging.getLogger(__name__)

_LOOK_EVERY_SECONDS = 0.08
_LONGEST_TRANSACTION_SECONDS = 10
_MOST_GAPS = 200

News = asyncio.Queue[str | None]
"""Lines such as `game 17`. None means that news may be missed, so the stream has to end."""


class Feed:
    """Gives each announcement once.

    On PostgreSQL a lower id can be committed after a higher one, so a gap is looked at again.
    """

    def __init__(self) -> None:
        self._latest = 0
        self._gaps: dict[int, float] = {}
        """When each missing id was first noticed."""

    def read(self) -> list[Change]:
        unread = Q(pk__gt=self._latest) | Q(pk__in=self._gaps)
        changes = list(Change.objects.filter(unread).order_by("pk"))
        found = {change.pk for change in changes}
        latest = max([self._latest, *found])
        now = time.monotonic()
        passed = range(max(self._latest + 1, latest - _MOST_GAPS), latest)
        self._gaps = {
            gap: since
            for gap, since in (self._gaps | dict.fromkeys(passed, now)).items()
            if gap not in found and now - since < _LONGEST_TRANSACTION_SECONDS
        }
        self._latest = latest
        return changes


class Listener:
    def __init__(self) -> None:
        self._followers: defaultdict[str, set[News]] = defaultdict(set)
        self._feed = Feed()
        self._reader = ThreadPoolExecutor(1)  # One thread, so one database connection.
        self._watching: asyncio.Task[None] | None = None

    @contextmanager
    def following(self, topics: Sequence[str]) -> Iterator[News]:
        news: News = asyncio.Queue()
        for topic in topics:
            self._followers[topic].add(news)
        if self._watching is None or self._watching.done():
            self._watching = asyncio.create_task(self._watch())
        try:
            yield news
        finally:
            for topic in topics:
                self._followers[topic].discard(news)
                if not self._followers[topic]:
                    del self._followers[topic]

    async def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        while self._followers:
            try:
                self._pass_on(await loop.run_in_executor(self._reader, self._feed.read))
            except db.Error as error:
                logger.error("The database failed, so the streams are closed: %s", error)
                for news in set().union(*self._followers.values()):
                    news.put_nowait(None)
                await loop.run_in_executor(self._reader, db.connections.close_all)
            await asyncio.sleep(_LOOK_EVERY_SECONDS)

    def _pass_on(self, changes: Sequence[Change]) -> None:
        for change in changes:
            kind = change.topic.partition(":")[0]
            for news in self._followers.get(change.topic, ()):
                news.put_nowait(f"{kind} {change.about}")
