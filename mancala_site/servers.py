"""Handing the prepared application to gunicorn, or on Windows to waitress."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler
from django.db import connection

from .queueing import in_order


def run(application: WSGIHandler, bind: str, when_ready: Callable[[], None]) -> None:
    if sys.platform == "win32":
        import waitress

        when_ready()
        waitress.serve(application, listen=bind, threads=settings.THREADS)
        return

    from gunicorn.app.base import BaseApplication
    from gunicorn.workers import gthread

    # Browsers open connections before they need them, and gunicorn would give each a thread to
    # wait in for five seconds. It has no setting for that.
    gthread.DEFAULT_WORKER_DATA_TIMEOUT = 0.02

    options = {
        "bind": bind,
        "workers": settings.WORKERS,
        "worker_class": "gthread",
        "threads": settings.THREADS,
        # Loaded once before the fork, the compiled kernel is shared by all the workers.
        "preload_app": True,
        # Linux then deals connections out evenly. On one socket, the quickest worker takes most.
        "reuse_port": sys.platform == "linux",
        "pre_fork": _choose_core,
        "post_fork": _move_to_core,
        "graceful_timeout": 20,
        "keepalive": 30,
        "limit_request_line": 8190,
        "control_socket_disable": True,
        # Our own middleware decides which proxy to believe.
        "forwarded_allow_ips": "",
        "logconfig_dict": settings.LOGGING
        | {"loggers": {"gunicorn.error": {"level": "WARNING", "propagate": True}}},
        "logger_class": _logger_without_access_log(),
        "post_worker_init": lambda worker: when_ready() if worker.age == 1 else None,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            # With a database across a network, one thread can work while another waits.
            return in_order(application) if connection.vendor == "sqlite" else application

    Server().run()


def _choose_core(master: Any, worker: Any) -> None:
    """With one worker for each core, give each a core of its own.

    Linux counts a core that analyses as busy, however low the priority. Left to itself it crowds
    all the workers' games onto the others, and sowings take three times as long.
    """
    cores = os.sched_getaffinity(0) if sys.platform == "linux" else set()
    free = cores - {other.core for other in master.WORKERS.values()}
    worker.core = min(free) if free and len(cores) == settings.WORKERS else None


def _move_to_core(master: Any, worker: Any) -> None:
    if worker.core is not None:
        # A sandbox may forbid it.
        with suppress(OSError):
            os.sched_setaffinity(0, {worker.core})


def _logger_without_access_log() -> type:
    """gunicorn's access log would hold every path, private links included."""
    from gunicorn.glogging import Logger

    class Quiet(Logger):  # type: ignore[misc]
        def access(self, *details: Any) -> None:
            pass

    return Quiet
