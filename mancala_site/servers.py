"""Handing the prepared application to gunicorn, or on Windows to waitress."""

import sys
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler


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
            return application

    Server().run()


def _logger_without_access_log() -> type:
    """gunicorn's access log would hold every path, private links included."""
    from gunicorn.glogging import Logger

    class Quiet(Logger):  # type: ignore[misc]
        def access(self, *details: Any) -> None:
            pass

    return Quiet
