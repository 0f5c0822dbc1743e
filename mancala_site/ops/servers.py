"""Handing the prepared application to gunicorn, or on Windows to waitress."""

import os
import socket
import sys
from collections.abc import Callable
from typing import Any
from wsgiref.types import WSGIApplication

from django.conf import settings

from .lanes import Lanes
from .sockets import Listener

Hook = Callable[[], None]


def run(
    application: WSGIApplication, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    server = run_waitress if sys.platform == "win32" else run_gunicorn
    server(Lanes(application), listener, when_ready, in_each_process)


def run_waitress(
    application: WSGIApplication, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    import waitress

    in_each_process()
    when_ready()
    waitress.serve(
        application,
        sockets=[listener],
        threads=100,  # One for each connection that it takes. They only wait for a lane.
        channel_timeout=30,
        cleanup_interval=5,
        # Our own middleware decides which proxy to believe.
        clear_untrusted_proxy_headers=False,
    )


def run_gunicorn(
    application: WSGIApplication, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    from gunicorn.app.base import BaseApplication

    def begin_work(worker: Any) -> None:
        in_each_process()  # Not in the master, which has to fork and so must have no threads.
        if worker.age == 1:
            when_ready()

    options = {
        # The master keeps this one socket open, so a reload loses nobody who is waiting on it.
        "bind": f"fd://{listener.detach()}",
        "workers": settings.WORKERS,
        "worker_class": "gthread",
        # Started as needed, to wait for a slow client, a connection opened early, or a lane.
        "threads": 256,
        # Loaded once before the fork, the compiled kernel is shared by all the workers.
        "preload_app": True,
        "graceful_timeout": 20,
        "keepalive": 30,
        "limit_request_line": 8190,
        "control_socket_disable": True,
        # Our own middleware decides which proxy to believe.
        "forwarded_allow_ips": "",
        "logconfig_dict": settings.LOGGING,
        "logger_class": _logger_without_access_log(),
        "post_fork": _listen_with_time_limits,
        # Ctrl-C means now. An ordinary exit would wait for every thread, and so for every client.
        "worker_int": lambda worker: os._exit(0),
        "post_worker_init": begin_work,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            return application

    Server().run()


def _listen_with_time_limits(server: Any, worker: Any) -> None:
    worker.sockets = [Listener(fileno=socket.dup(each.fileno())) for each in worker.sockets]


def _logger_without_access_log() -> type:
    """gunicorn's access log would hold every path, private links included."""
    from gunicorn.glogging import Logger

    class Quiet(Logger):  # type: ignore[misc]
        def access(self, *details: Any) -> None:
            pass

    return Quiet
