from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand

from games.ai.solver import book, tables


class Command(BaseCommand):
    help = "Add what the opening book lacks. Stop it at will; name a new file to start afresh."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=book.BOOK_FILE)

    def handle(self, *, file: Path, **options: Any) -> None:
        from games.ai.solver.book_making import build
        from games.ai.solver.searcher import Searcher

        tables.build(tables.wanted_seeds())
        starts = (*book.SEEDS, book.FIRST_TURN_SEEDS)
        for size in build(file, Searcher(1024, use_book=False), starts):
            if size % 25 == 0:
                self.stdout.write(f"{size} positions")
        self.stdout.write(f"{file} is complete, with {len(book.read(file))} positions.")
