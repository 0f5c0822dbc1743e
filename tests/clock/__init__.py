"""One clock for the tests and for every process that they start, whatever the real date is."""

import os
import time
from datetime import UTC, datetime
from pathlib import Path

import time_machine

BEGINS = datetime(2027, 1, 5, 9, tzinfo=UTC)
"""The clock runs on from here, and has the rest of the day before the Daily Board changes."""


def start():
    if "TESTS_CLOCK_AHEAD_BY" in os.environ:
        return  # A parallel run's first process has started it, and this one has inherited it.
    os.environ["TESTS_CLOCK_AHEAD_BY"] = str(BEGINS.timestamp() - time.time())
    folders = [str(Path(__file__).parent), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, folders))
    time_machine.travel(BEGINS).start()
