"""What the commands that make and prove puzzles share."""

import csv
from argparse import ArgumentParser
from pathlib import Path
from typing import TYPE_CHECKING

from django.core.management import BaseCommand, CommandError

from games.ai.solver import tables
from games.engine import Rules
from puzzles import collection
from puzzles.puzzle import Puzzle

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

_HASH_MEGABYTES = 64


class FileCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=collection.FILE)

    def read(self, file: Path) -> list[Puzzle]:
        try:
            return collection.read(file)
        except OSError as error:
            raise CommandError(f"{file} cannot be read: {error.strerror}.") from None
        except (ValueError, csv.Error):
            raise CommandError(f"{file} is not a list of puzzles from make_puzzles.") from None

    def searcher(self) -> "Searcher":
        from games.ai.solver.searcher import Searcher

        for rules in (Rules.KALAH, Rules.AVALANCHE):
            tables.build(tables.wanted_seeds(rules), rules=rules)
        return Searcher(_HASH_MEGABYTES)
