"""How many slow searches one process runs at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext

from .errors import TooManyError


class Slots:
    """A few places for slow work. With none free the answer is "later", so no thread waits."""

    def __init__(self, count: int) -> None:
        self._free = threading.BoundedSemaphore(count)

    @contextmanager
    def slot(self) -> Iterator[None]:
        if not self._free.acquire(blocking=False):
            raise TooManyError(gettext("The computer is busy with other games. Trying again…"), 1)
        try:
            yield
        finally:
            self._free.release()


# Deprecated, and used no more: long searches are queued by `games.searches`.
PERFECT_SEARCHES = Slots(2)
ANALYSES = Slots(1)
