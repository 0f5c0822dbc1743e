import random
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.ai.solver import book, tables


class Command(BaseCommand):
    help = "Solve a sample of the opening book again, without the book, and compare."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--sample", type=int, default=20, help="default: %(default)s")
        parser.add_argument("--seed", type=int, help="repeats a sample")

    def handle(self, *, sample: int, seed: int | None, **options: Any) -> None:
        from games.ai.solver.book_making import solve_entry
        from games.ai.solver.searcher import Searcher

        if sample < 1:
            raise CommandError("--sample must be at least 1.")
        tables.build(tables.wanted_seeds())
        entries = book.entries()
        searcher = Searcher(256, use_book=False)
        wrong = 0
        keys = random.Random(seed).sample(list(entries), min(sample, len(entries)))
        for key in keys:
            position = book.position_of(key)
            agrees = solve_entry(searcher, position) == entries[key]
            wrong += not agrees
            self.stdout.write(f"{position} {'agrees' if agrees else 'DIFFERS'}")
        if wrong:
            raise CommandError(f"{wrong} of {len(keys)} entries differ.")
        self.stdout.write(f"All {len(keys)} agree.")
