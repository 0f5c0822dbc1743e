"""Copying the SQLite database that the site uses."""

import sqlite3
from collections.abc import Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any


def dump(config: Mapping[str, Any], target: Path, emptied: Sequence[str]) -> None:
    """`config` is an entry of `DATABASES`. The `emptied` tables are saved without their rows."""
    source = Path(config["NAME"]).resolve()
    with closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as database:
        # A copy made page by page would also hold what is left of deleted rows.
        database.execute("VACUUM INTO ?", [str(target)])
    with closing(sqlite3.connect(target)) as copy, copy:
        copy.execute("PRAGMA secure_delete = ON")
        for table in _tables(copy).intersection(emptied):
            copy.execute(f"DELETE FROM {table}")
        if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"It is damaged. {verdict}")


def has_rows(file: Path, table: str) -> bool:
    with closing(sqlite3.connect(file)) as copy:
        if table not in _tables(copy):
            return False
        return copy.execute(f"SELECT 1 FROM {table}").fetchone() is not None


def _tables(database: sqlite3.Connection) -> set[str]:
    rows = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name for (name,) in rows}
