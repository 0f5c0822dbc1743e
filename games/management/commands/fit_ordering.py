from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from django.core.management import BaseCommand

from games.ai.solver import tables
from games.ai.solver.reach import REACH
from games.engine import Rules


class Command(BaseCommand):
    help = "Fit the order of the exact search to what proofs cost. The defaults made Classic's."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to save them, as .npy")
        parser.add_argument("--rounds", type=int, default=4)
        parser.add_argument("--samples", type=int, default=500_000, help="questions a round")
        parser.add_argument("--rules", type=Rules, choices=list(REACH), default=Rules.KALAH)

    def handle(
        self, *, file: Path, rounds: int, samples: int, rules: Rules, **options: Any
    ) -> None:
        from games.ai.solver.fitting_order import fit

        tables.build(tables.wanted_seeds(rules), rules=rules)
        fits = fit(tables.table_cache.current(rules), rounds, samples)
        for number, (weights, waste) in enumerate(fits, 1):
            np.save(file, weights)
            self.stdout.write(f"Round {number}: mean waste {waste:.3f}")
