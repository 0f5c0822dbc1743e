from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import OperationalError, connection
from filelock import Timeout

from games.models import Player
from games.processes import start_module
from mancala_site.ops import housekeeping


class Command(BaseCommand):
    help = "Copy the SQLite database into an empty PostgreSQL one, and then delete it."
    requires_system_checks = []  # One of them would ask for what this is about to do.

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            type=Path,
            default=settings.DATA_DIR / "mancala.sqlite3",
            help="default: %(default)s",
        )

    def handle(self, *, file: Path, **options: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("First set DATABASE_URL to the PostgreSQL database.")
        if not file.is_file():
            raise CommandError(f"There is no SQLite database at {file}.")
        file = file.resolve()
        try:
            # A site that is serving holds this lock.
            with housekeeping.lock().acquire(timeout=0):
                _copy(file)
                for ending in ("", "-wal", "-shm", ".lock"):
                    Path(f"{file}{ending}").unlink(missing_ok=True)
        except Timeout:
            raise CommandError("Stop the site first, or its latest games would be lost.") from None
        except OperationalError as error:
            raise CommandError(f"The database (DATABASE_URL) cannot be used: {error}") from None
        self.stdout.write(f"Moved: players {Player.objects.count()}. Deleted {file}.")


def _copy(file: Path) -> None:
    call_command("migrate", verbosity=0)
    if Player.objects.exists():
        raise CommandError("The PostgreSQL database already has players, so nothing was moved.")
    with TemporaryDirectory(dir=settings.DATA_DIR) as private:
        dump = str(Path(private) / "site.jsonl")
        _manage_sqlite(file, "migrate")
        _manage_sqlite(file, "dumpdata", "--format=jsonl", f"--output={dump}")
        call_command("loaddata", dump, verbosity=0)  # All of it or nothing.


def _manage_sqlite(file: Path, *command: str) -> None:
    """Run a command in a process whose database is that file."""
    url = f"sqlite:///{quote(str(file))}"
    # A dump is read as UTF-8, but written in the system's encoding.
    with start_module("django", *command, "-v0", DATABASE_URL=url, PYTHONUTF8="1") as child:
        if child.wait():
            raise CommandError(f"{file} could not be read, so nothing was moved.")
