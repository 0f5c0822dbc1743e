import re
import sqlite3
import subprocess
import time
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

_OUR_NAME = re.compile(r"mancala-[0-9]{8}-[0-9]{6}\.(sqlite3|dump)(\.part)?")


class Command(BaseCommand):
    help = "Write a consistent copy of the database. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a new file, or a folder; default: DATA_DIR/backups"
        )
        parser.add_argument(
            "--keep-days",
            type=int,
            metavar="DAYS",
            help="after a good backup, delete those in its folder that are older than this",
        )

    def handle(self, *, file: Path | None, keep_days: int | None, **options: Any) -> None:
        if keep_days is not None and not 1 <= keep_days <= 100_000:
            raise CommandError(f"--keep-days must be from 1 to 100,000, not {keep_days}.")
        on_sqlite = connection.vendor == "sqlite"
        if file is None or file.is_dir():
            name = f"mancala-{timezone.now():%Y%m%d-%H%M%S}.{'sqlite3' if on_sqlite else 'dump'}"
            file = (file or settings.DATA_DIR / "backups") / name
        if file.exists():
            raise CommandError(f"{file} already exists, and a backup never overwrites.")
        unfinished = file.with_name(f"{file.name}.part")
        try:
            file.parent.mkdir(parents=True, exist_ok=True)
            try:
                unfinished.unlink(missing_ok=True)
                unfinished.touch(mode=0o600)
                (_copy_sqlite if on_sqlite else _dump_postgresql)(unfinished)
                unfinished.replace(file)
            finally:
                unfinished.unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup of {_source()} was not made: {error}") from None
        except subprocess.CalledProcessError:
            raise CommandError(f"The backup of {_source()} was not made: pg_dump failed.") from None
        # Standard output is the path alone, for programs to read.
        self.stderr.write(f"Saved {_source()}.", style_func=str)
        self.stdout.write(str(file))
        if keep_days:
            try:
                if on_sqlite:
                    _check_sqlite(file)
                _delete_older(file.parent, keep_days)
            except (OSError, sqlite3.Error) as error:
                raise CommandError(f"Old backups were not deleted: {error}") from None


def _source() -> str:
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite database {Path(config['NAME']).resolve()}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "the default host"
    port = config["PORT"] or config["OPTIONS"].get("port")
    return f"the PostgreSQL database {config['NAME']} on {host}" + (
        f", port {port}" if port else ""
    )


def _copy_sqlite(target: Path) -> None:
    source = Path(connection.settings_dict["NAME"]).resolve()
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as database,
        closing(sqlite3.connect(target)) as copy,
    ):
        database.backup(copy)


def _dump_postgresql(target: Path) -> None:
    from mancala_site import pg_dump  # It needs the driver, which is optional.

    pg_dump.dump(connection.settings_dict, target)


def _check_sqlite(file: Path) -> None:
    """A damaged or emptied database is copied without complaint."""
    with closing(sqlite3.connect(file)) as copy:
        copy.execute("SELECT count(*) FROM django_migrations")
        if (verdict := copy.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise sqlite3.DatabaseError(f"{file} is damaged. {verdict}")


def _delete_older(folder: Path, days: int) -> None:
    oldest = time.time() - days * 86400
    for file in folder.iterdir():
        if _OUR_NAME.fullmatch(file.name) and file.stat().st_mtime < oldest:
            file.unlink()
