"""Watching the real processes that a test has started."""

import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

from tests.support.visitor import Visitor


def until(look):
    ends = time.monotonic() + 120
    while not (seen := look()):
        assert time.monotonic() < ends
        time.sleep(0.1)
    return seen


def is_answered(server, path):
    with suppress(OSError):
        page = Visitor(server.port).get(path)
        return page.status == 200 and "pending" not in json.loads(page.text)


def is_gone(pid):
    with suppress(FileNotFoundError, ProcessLookupError):
        return not Path(f"/proc/{pid}/cmdline").read_text()
    return True


def serving_after(change):
    """The command line, with one thing about this machine changed."""
    program = f"""
import os, django
os.environ["DJANGO_SETTINGS_MODULE"] = "mancala_site.settings"
django.setup()
from mancala_site import cli
from mancala_site.http import home_network, streams
from mancala_site.ops import servers
{change}
cli.main()
"""
    return [sys.executable, "-c", program]


def set_clock_of(server, moment):
    """From its next start."""
    ahead = float(os.environ["TESTS_CLOCK_AHEAD_BY"]) + moment.timestamp() - time.time()
    server.environment["TESTS_CLOCK_AHEAD_BY"] = str(ahead)
