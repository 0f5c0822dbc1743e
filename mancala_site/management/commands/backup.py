import re
import sqlite3
import subprocess
import time
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone
from filelock import FileLock

from games.models import Player
from games.players.periods import NEVER_SAVED
from mancala_site.ops import pg_dump, sqlite_copy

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
            help="after a good backup with players, delete those in its folder that are older",
        )

    def handle(self, *, file: Path | None, keep_days: int | None, **options: Any) -> None:
        if keep_days is not None and not 1 <= keep_days <= 100_000:
            raise CommandError(f"--keep-days must be from 1 to 100,000, not {keep_days}.")
        try:
            # Two at once could choose one name, and each take the other's unfinished file.
            with FileLock(settings.DATA_DIR / "backup.lock"):
                file = _new_file(file)
                _save(file, needs_players=bool(keep_days))
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"The backup of {_source()} was not made: {error}") from None
        except subprocess.CalledProcessError as error:
            failure = f"The backup of {_source()} was not made: {error.cmd[0]} failed."
            raise CommandError(failure) from None
        # Standard output is the path alone, for programs to read.
        self.stderr.write(f"Saved {_source()}.", style_func=str)
        self.stdout.write(str(file))
        if keep_days:
            try:
                _delete_older(file, keep_days)
            except OSError as error:
                raise CommandError(f"Old backups were not deleted: {error}") from None


def _new_file(asked: Path | None) -> Path:
    if asked is None or asked.is_dir():
        ending = "sqlite3" if connection.vendor == "sqlite" else "dump"
        folder = asked or settings.DATA_DIR / "backups"
        file = folder / f"mancala-{timezone.now():%Y%m%d-%H%M%S}.{ending}"
    else:
        file = asked
    if file.exists():
        raise CommandError(f"{file} already exists, and a backup never overwrites.")
    return file


def _save(file: Path, needs_players: bool) -> None:
    copier = sqlite_copy if connection.vendor == "sqlite" else pg_dump
    emptied = [model._meta.db_table for model in NEVER_SAVED]
    unfinished = file.with_name(f"{file.name}.part")
    file.parent.mkdir(parents=True, exist_ok=True)
    try:
        unfinished.unlink(missing_ok=True)
        unfinished.touch(mode=0o600)
        copier.dump(connection.settings_dict, unfinished, emptied)
        # It is not kept either, as whoever restores will take the newest.
        if needs_players and not copier.has_rows(unfinished, Player._meta.db_table):
            raise CommandError(
                f"There are no players in {_source()}, so nothing was saved or deleted. "
                "If the site has had some, check DATABASE_URL and MANCALA_DATA_DIR."
            )
        unfinished.replace(file)
    finally:
        unfinished.unlink(missing_ok=True)


def _source() -> str:
    config = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"the SQLite database {Path(config['NAME']).resolve()}"
    host = config["HOST"] or config["OPTIONS"].get("host") or "the default host"
    port = config["PORT"] or config["OPTIONS"].get("port")
    return f"the PostgreSQL database {config['NAME']} on {host}" + (
        f", port {port}" if port else ""
    )


def _delete_older(newest: Path, days: int) -> None:
    oldest = time.time() - days * 86400
    for file in newest.parent.iterdir():
        if file != newest and _OUR_NAME.fullmatch(file.name) and file.stat().st_mtime < oldest:
            file.unlink()
