import os
import sqlite3
import subprocess
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone


class Command(BaseCommand):
    help = "Write a consistent copy of the database. It is safe while the site is serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", nargs="?", type=Path, help="a new file, or a folder; default: DATA_DIR/backups"
        )

    def handle(self, *, file: Path | None, **options: Any) -> None:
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
        except (OSError, sqlite3.Error, subprocess.CalledProcessError) as error:
            raise CommandError(f"The backup was not made: {error}") from None
        self.stdout.write(str(file))


def _copy_sqlite(target: Path) -> None:
    source = Path(connection.settings_dict["NAME"]).resolve()
    with (
        closing(sqlite3.connect(f"{source.as_uri()}?mode=rw", uri=True)) as database,
        closing(sqlite3.connect(target)) as copy,
    ):
        database.backup(copy)


def _dump_postgresql(target: Path) -> None:
    config = connection.settings_dict
    parts = {f"PG{name}": config[name] for name in ("HOST", "PORT", "USER", "PASSWORD")}
    parts |= {"PGDATABASE": config["NAME"], "PGSSLMODE": config["OPTIONS"].get("sslmode")}
    environment = os.environ | {name: str(part) for name, part in parts.items() if part}
    command = ["pg_dump", "--format=custom", "--no-owner", f"--file={target}"]
    subprocess.run(command, env=environment, check=True)
