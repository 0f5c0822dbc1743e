import random
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from puzzles.making.proofs import prove
from puzzles.management.base import FileCommand


class Command(FileCommand):
    help = "Prove each puzzle again from its position, and compare all but its rating."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--sample", type=int, help="prove only so many")
        parser.add_argument("--seed", type=int, help="repeats a sample")

    def handle(self, *, file: Path, sample: int | None, seed: int | None, **options: Any) -> None:
        if sample is not None and sample < 1:
            raise CommandError("--sample must be at least 1.")
        if not (puzzles := self.read(file)):
            raise CommandError(f"{file} has no puzzles.")
        if sample:
            puzzles = random.Random(seed).sample(puzzles, min(sample, len(puzzles)))
        searcher = self.searcher()
        wrong = [
            str(puzzle.id)
            for puzzle in puzzles
            if prove(searcher, puzzle.position, puzzle.goal)
            != replace(puzzle, rating=0, id=0, game=0)
        ]
        if wrong:
            raise CommandError(f"{len(wrong)} of {len(puzzles)} differ: {', '.join(wrong)}.")
        self.stdout.write(f"All {len(puzzles)} agree.")
