"""Serving a worker's quick requests one after another."""

import threading
from collections.abc import Callable
from typing import ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")


def in_order(
    serve: Callable[Arguments, Answer], patience: float = 0.04
) -> Callable[Arguments, Answer]:
    """Make each call wait for the one before it, but for no more than `patience` seconds.

    Threads that run Python together finish no sooner, and SQLite lets its waiting writers in by
    luck, which makes a few very late. A slow search holds up only the one call that follows it.
    """
    guard, latest = threading.Lock(), threading.Lock()

    def wait_then_serve(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        nonlocal latest
        under_way = threading.Lock()
        with under_way:
            with guard:
                ahead, latest = latest, under_way
            ahead.acquire(timeout=patience)
            return serve(*args, **kwargs)

    return wait_then_serve
