import logging
import os
import time
from argparse import ArgumentParser
from contextlib import ExitStack
from typing import Any, NoReturn

from django import db
from django.core.management import BaseCommand
from filelock import Timeout

from games import ai
from games.ai.solver.tables import table_cache
from games.processes import end_with_parent
from games.searches.processes import lock_of

logger = logging.getLogger(__name__)

_NICENESS = 10
_LOOK_EVERY_SECONDS = 0.1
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
            table_cache.rebuilds = True
            _work_until_stopped()


def _work_until_stopped() -> NoReturn:
    from games.searches.worker import Worker  # This loads the compiled search.

    worker = Worker()
    while True:
        try:
            if not worker.work_a_slice():
                time.sleep(_LOOK_EVERY_SECONDS)
        except (db.OperationalError, db.InterfaceError) as error:
            logger.error("The database failed, and the search worker will try again: %s", error)
            db.connections.close_all()
            time.sleep(_RETRY_SECONDS)
