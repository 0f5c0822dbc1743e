"""Running two things at once, with seeded chance to say where each is held up for the other."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Any
from unittest.mock import patch

from django.db import connection

_BLOCKED_SECONDS = 0.01
"""A query that takes this long is probably waiting for the other side's lock."""
_SILENT_SECONDS = 0.2
"""Outside the database, a side may be waiting for a search."""


class Interleaving:
    def __init__(self, rng: random.Random, lengths: Sequence[int]) -> None:
        """`lengths` is how many queries each side is expected to make."""
        self.order = ""
        """The side that made each query."""
        self._turn = rng.randrange(2)
        self._moved_at = time.monotonic()
        self._stops = [
            rng.choices(
                range(1, length + 1), k=rng.choice([1, 2] if side == self._turn else [0, 1])
            )
            for side, length in enumerate(lengths)
        ]
        self._is_querying = [False, False]
        self._is_over = False
        self._changed = threading.Condition()

    def run(self, side: int, deed: Callable[[], int]) -> int:
        """Do one side's deed. The other side, 0 or 1, calls this from another thread."""
        in_turn = partial(self._in_turn, side)
        with ExitStack() as stack:
            stack.callback(self._finish)
            stack.enter_context(connection.execute_wrapper(in_turn))
            if connection.vendor != "sqlite":
                commit = partial(in_turn, connection.commit)
                stack.enter_context(patch.object(connection, "commit", commit))
            return deed()

    def _in_turn(self, side: int, execute: Callable[..., Any], *query: Any) -> Any:
        # Nothing can come between the queries of one transaction on SQLite.
        if not (connection.vendor == "sqlite" and connection.in_atomic_block):
            self._wait(side)
        self._is_querying[side], self._moved_at = True, time.monotonic()
        try:
            return execute(*query)
        finally:
            self._is_querying[side] = False

    def _wait(self, side: int) -> None:
        with self._changed:
            if self._turn == side and self.order.count(str(side)) in self._stops[side]:
                self._turn = 1 - side
                self._moved_at = time.monotonic()
                self._changed.notify()
            while self._turn != side and not self._is_over:
                patience = _BLOCKED_SECONDS if self._is_querying[1 - side] else _SILENT_SECONDS
                if time.monotonic() - self._moved_at > patience:
                    self._turn = side
                else:
                    self._changed.wait(_BLOCKED_SECONDS)
            self.order += str(side)

    def _finish(self) -> None:
        with self._changed:
            self._is_over = True
            self._changed.notify()
