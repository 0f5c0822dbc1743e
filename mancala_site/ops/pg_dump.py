"""Running pg_dump on the very database that the site uses, with no password on its command line."""

import os
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError

_KEYWORDS = {
    "NAME": "dbname",
    "HOST": "host",
    "PORT": "port",
    "USER": "user",
    "PASSWORD": "password",
}


def dump(config: Mapping[str, Any], target: Path, emptied: Sequence[str]) -> None:
    """`config` is an entry of `DATABASES`. The `emptied` tables are saved without their rows."""
    # The driver is installed only where PostgreSQL is used.
    from psycopg import pq
    from psycopg.conninfo import make_conninfo

    given = config["OPTIONS"] | {
        word: config[key] for key, word in _KEYWORDS.items() if config[key]
    }
    # What libpq does not know is Django's own. What it would not display is a secret.
    known = {option.keyword.decode(): option.dispchar for option in pq.Conninfo.get_defaults()}
    secrets = {word: str(value) for word, value in given.items() if known.get(word)}
    plain = {word: value for word, value in given.items() if known.get(word) == b""}

    environment = dict(os.environ)
    if "password" in secrets:
        environment["PGPASSWORD"] = secrets.pop("password")
    with TemporaryDirectory() as private:
        if secrets:
            # The rest, such as a key's passphrase, have no variable.
            if "service" in plain:
                raise CommandError(f"Move {', '.join(secrets)} from DATABASE_URL to its service.")
            services = Path(private) / "services"
            services.write_text("[backup]\n" + "".join(f"{k}={v}\n" for k, v in secrets.items()))
            environment["PGSERVICEFILE"] = str(services)
            plain["service"] = "backup"
        command = ["pg_dump", "--format=custom", "--no-owner", "--no-password", f"--file={target}"]
        command += [f"--exclude-table-data={table}" for table in emptied]
        if role := given.get("assume_role"):
            command.append(f"--role={role}")
        subprocess.run(
            [*command, f"--dbname={make_conninfo(**plain)}"], env=environment, check=True
        )


def has_rows(file: Path, table: str) -> bool:
    command = ["pg_restore", "--data-only", f"--table={table}", "--file=-", str(file.resolve())]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as restore:
        assert restore.stdout
        # The rows follow a line that begins with COPY, and a backslash and a dot end them.
        for line in restore.stdout:
            if line.startswith(b"COPY ") and restore.stdout.readline().rstrip() != b"\\.":
                restore.kill()  # The rest may be millions of rows.
                return True
    if restore.returncode:
        raise subprocess.CalledProcessError(restore.returncode, command)
    return False
