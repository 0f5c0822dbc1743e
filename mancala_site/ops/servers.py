"""Handing the prepared application to uvicorn: under gunicorn, or on Windows by itself."""

import os
import socket
import sys
from collections.abc import Callable
from typing import Any

import uvicorn
from django.conf import settings

from mancala_site.http.application import Application

from .connection import Connection

Hook = Callable[[], None]

_GRACE_SECONDS = 20
_UVICORN_OPTIONS: dict[str, Any] = {
    "http": Connection,
    "ws": "none",
    "lifespan": "off",
    # A connection stays with its worker. If they outlast a move, most gather on the same one.
    "timeout_keep_alive": 2,
    "timeout_graceful_shutdown": _GRACE_SECONDS,
    "proxy_headers": False,  # Our own middleware decides which proxy to believe.
    "access_log": False,  # It would hold every path, private links included.
    "log_config": settings.LOGGING,
}


def run(
    application: Application, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    server = run_uvicorn if sys.platform == "win32" else run_gunicorn
    server(application, listener, when_ready, in_each_process)


def run_uvicorn(
    application: Any, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    in_each_process()
    when_ready()
    uvicorn.Server(uvicorn.Config(application, **_UVICORN_OPTIONS)).run([listener])


def run_gunicorn(
    application: Any, listener: socket.socket, when_ready: Hook, in_each_process: Hook
) -> None:
    # Windows has none of these.
    import resource

    from gunicorn.app.base import BaseApplication
    from uvicorn_worker import UvicornWorker

    class Worker(UvicornWorker):  # type: ignore[misc]
        CONFIG_KWARGS = _UVICORN_OPTIONS

        def handle_exit(self, *signal: Any) -> None:
            """Only a quick stop comes here. Ctrl-C means now, and waits for no client."""
            os._exit(0)

        async def callback_notify(self) -> None:
            if os.getppid() != self.ppid:  # The master has been killed.
                os._exit(0)
            await super().callback_notify()

    def begin_work(worker: Any) -> None:
        in_each_process()  # Not in the master, which has to fork and so must have no threads.
        if worker.age == 1:
            when_ready()

    options = {
        # The master keeps this one socket open, so a reload loses nobody who is waiting on it.
        "bind": f"fd://{listener.detach()}",
        "workers": settings.WORKERS,
        "worker_class": Worker,
        # Loaded once before the fork, the compiled kernel is shared by all the workers.
        "preload_app": True,
        "graceful_timeout": _GRACE_SECONDS,
        "control_socket_disable": True,
        "logconfig_dict": settings.LOGGING,
        "post_worker_init": begin_work,
    }

    class Server(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> Any:
            return application

    # Each stream is an open file, and a process often starts with room for only 1,024.
    usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, min(most, 10_000)), most))
    Server().run()
