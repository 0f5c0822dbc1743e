from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from puzzles import collection
from puzzles.making.harvest import Harvest
from puzzles.management.base import FileCommand


class Command(FileCommand):
    help = "Add puzzles from seeded games. Stop it at will: it goes on after the last."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--count", type=int, default=2400, help="how many the file should hold")

    def handle(self, *, file: Path, count: int, **options: Any) -> None:
        known = self.read(file) if file.exists() else []
        harvest = Harvest(self.searcher(), known)
        for puzzle in islice(harvest, max(count - len(known), 0)):
            try:
                collection.append(file, puzzle)
            except OSError as error:
                raise CommandError(f"{file} cannot be written: {error.strerror}.") from None
            self.stdout.write(f"Puzzle {puzzle.id}, from game {puzzle.game}")
        self.stdout.write(f"{file} has {len(harvest.puzzles)} puzzles.")
