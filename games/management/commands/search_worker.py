import logging
import os
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any

from django import db
from django.core.management import BaseCommand, call_command
from filelock import Timeout

from games import ai
from games.ai.solver.tables import table_cache
from games.processes import end_with_parent
from games.searches.workers import lock_of

logger = logging.getLogger(__name__)

_NICENESS = 10
_LOOK_EVERY_SECONDS = 0.2
_RETRY_SECONDS = 3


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
                end_with_parent()
            ai.warm_up()
            if hasattr(os, "nice"):
                os.nice(_NICENESS)
            table_cache.rebuilds = not place
            logging.disable(logging.INFO)  # Two lines for each task would drown the log.
            _work_until_stopped()


def _work_until_stopped() -> None:
    """`db_worker` ends at the first error, as when the database restarts or its disk is full."""
    while True:
        try:
            call_command(
                "db_worker", interval=_LOOK_EVERY_SECONDS, reload=False, startup_delay=False
            )
            return
        except (db.OperationalError, db.InterfaceError) as error:
            logger.error("The database failed, and the search worker will try again: %s", error)
        db.connections.close_all()
        time.sleep(_RETRY_SECONDS)
