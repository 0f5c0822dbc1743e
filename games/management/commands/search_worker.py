import logging
import os
import sys
import threading
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django.core.management import BaseCommand, call_command
from filelock import Timeout

from games import ai
from games.ai.tables import keeper
from games.searches.workers import lock_of

_NICENESS = 10
_LOOK_EVERY_SECONDS = 0.2


class Command(BaseCommand):
    help = "Run long searches from the database's queue. The site starts its own; this adds one."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--place", type=int, help="given by the site to its own workers")

    def handle(self, *, place: int | None, **options: Any) -> None:
        with ExitStack() as stack:
            if place is not None:
                try:
                    stack.enter_context(lock_of(place).acquire(timeout=1))
                except Timeout:
                    return  # Another web process has started one at the same moment.
                threading.Thread(target=_end_with_the_site, daemon=True).start()
            ai.warm_up()
            if hasattr(os, "nice"):
                os.nice(_NICENESS)
            keeper.rebuilds = not place
            logging.disable(logging.INFO)  # Two lines for each task would drown the log.
            call_command(
                "db_worker", interval=_LOOK_EVERY_SECONDS, reload=False, startup_delay=False
            )


def _end_with_the_site() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)
