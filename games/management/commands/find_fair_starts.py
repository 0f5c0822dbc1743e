import random
from argparse import ArgumentParser
from itertools import product
from pathlib import Path
from typing import TYPE_CHECKING, Any

from django.core.management import BaseCommand, CommandError

from games.ai.solver import tables
from games.choosing import starts
from games.engine import PITS

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

_SEED = 24
_HASH_MEGABYTES = 128


def candidates() -> list[starts.Row]:
    """Return every shuffled row, in an order that is always the same."""
    every = product(starts.pit_sizes(starts.FAIR_SEEDS), repeat=len(PITS))
    rows = [row for row in every if starts.is_shuffled(row, starts.FAIR_SEEDS)]
    random.Random(_SEED).shuffle(rows)
    return rows


def is_a_tie(searcher: "Searcher", row: starts.Row) -> bool:
    """Most rows are won by whoever starts, which is far cheaper to prove than by how much."""
    start = starts.mirrored(row)
    return searcher.bound(start, 1) < 1 and searcher.bound(start, 0) >= 0


class Command(BaseCommand):
    help = "Add shuffled rows that are proven a tie. Stop it at will: it goes on after the last."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, default=starts.FAIR_FILE)
        parser.add_argument("--rows", type=int, default=120, help="how many the file should hold")

    def handle(self, *, file: Path, rows: int, **options: Any) -> None:
        from games.ai.solver.searcher import Searcher

        order = candidates()
        try:
            file.touch()
            found = starts.read_rows(file)
            tried = order.index(found[-1]) + 1 if found else 0
        except OSError as error:
            raise CommandError(f"{file} cannot be used: {error.strerror}.") from None
        except ValueError:
            raise CommandError(f"{file} is not a list of rows such as 3,3,5,6,1,6.") from None

        tables.build(tables.wanted_seeds())
        searcher = Searcher(_HASH_MEGABYTES)
        while len(found) < rows and tried < len(order):
            row = order[tried]
            tried = tried + 1
            if is_a_tie(searcher, row):
                found.append(row)
                with file.open("a") as lines:
                    print(*row, sep=",", file=lines)
                self.stdout.write(f"{len(found)} of {tried} tried")
        self.stdout.write(f"{file} has {len(found)} of the first {tried} rows.")
