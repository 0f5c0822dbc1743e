import logging
import warnings
from pathlib import Path
from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.core.signals import request_started
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.signals import connection_created

from .http.handler import Handler
from .ops.checks import nothing_is_left_from_sqlite


class SiteConfig(AppConfig):
    name = "mancala_site"

    def ready(self) -> None:
        # If a line cannot be written, Python would print its raw message on standard error.
        logging.raiseExceptions = False
        checks.register(nothing_is_left_from_sqlite)
        connection_created.connect(keep_sqlite_private)

        from games.playing import timekeeper
        from notifications import sender  # It needs the models, which are loaded only now.

        # So that they are sent under any server, and by no command.
        request_started.connect(sender.keep_running, sender=Handler)
        request_started.connect(timekeeper.keep_running, sender=Handler)


def keep_sqlite_private(connection: BaseDatabaseWrapper, **details: Any) -> None:
    """The database holds every session key, and its folder may be open to all."""
    if connection.vendor != "sqlite":
        return
    database = Path(connection.settings_dict["NAME"]).resolve()
    # SQLite gives the other two the first one's mode, but only when it makes them.
    for file in (Path(f"{database}{ending}") for ending in ("", "-wal", "-shm")):
        try:
            if (mode := file.stat().st_mode) & 0o077:
                file.chmod(mode & 0o700)
        except FileNotFoundError:
            continue
        except OSError as error:
            warnings.warn(f"Other users can read the database: {error}", stacklevel=1)
