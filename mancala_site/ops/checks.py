"""Django's system checks, for what an owner has to put right."""

from typing import Any

from django.conf import settings
from django.core import checks
from django.db import connection


def nothing_is_left_from_sqlite(**details: Any) -> list[checks.CheckMessage]:
    """A move by `dumpdata` and `loaddata` leaves these. Only the owner knows if it is over."""
    if connection.vendor == "sqlite":
        return []
    left = [*settings.DATA_DIR.glob("mancala.sqlite3*"), *settings.DATA_DIR.glob("site.jsonl")]
    if not left:
        return []
    problem = "The old SQLite database is still here, with session keys and deleted players."
    names = ", ".join(sorted(file.name for file in left))
    hint = f"Run move_from_sqlite. If you have moved, delete from {settings.DATA_DIR}: {names}"
    return [checks.Warning(problem, hint=hint, id="mancala.W001")]
