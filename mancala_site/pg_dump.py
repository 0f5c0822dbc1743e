"""Running pg_dump on the very database that the site uses, with no password on its command line."""

import os
import subprocess
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management import CommandError
from psycopg import pq
from psycopg.conninfo import make_conninfo

_KEYWORDS = {
    "NAME": "dbname",
    "HOST": "host",
    "PORT": "port",
    "USER": "user",
    "PASSWORD": "password",
}


def dump(config: Mapping[str, Any], target: Path) -> None:
    """`config` is an entry of `DATABASES`."""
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
            environment["PGSERVICEFILE"], plain["service"] = str(services), "backup"
        command = ["pg_dump", "--format=custom", "--no-owner", "--no-password", f"--file={target}"]
        if role := given.get("assume_role"):
            command.append(f"--role={role}")
        subprocess.run(
            [*command, f"--dbname={make_conninfo(**plain)}"], env=environment, check=True
        )
