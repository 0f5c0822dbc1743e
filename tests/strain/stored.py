"""A real server on either database, and whether what it has stored is sound."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager

from tests.support.push import PushService
from tests.support.server import Server, fresh_site

_CHECK = """
import json
from tests.strain import soundness
print(json.dumps(soundness.damage() + soundness.faults(players_left={})))
"""


@contextmanager
def site_on_either_database() -> Iterator[Server]:
    """Serve the throwaway database that DATABASE_URL names, or else a new SQLite file."""
    url = os.environ.get("DATABASE_URL", "")
    with (
        PushService() as pushing,
        fresh_site(DATABASE_URL=url, MANCALA_PUSH_SERVICES=pushing.origin) as server,
    ):
        yield server


def unsound_data(server: Server, *, players_left: bool) -> list[str]:
    """Run `tests.strain.soundness` with the server's own settings."""
    said = server.manage("shell", "--no-imports", "--command", _CHECK.format(players_left))
    return list(json.loads(said))
