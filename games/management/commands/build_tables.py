from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from games.ai.solver import tables
from games.ai.solver.reach import REACH
from games.engine import Rules


class Command(BaseCommand):
    help = "Build the endgame tables now. MANCALA_TABLE_SEEDS says how big."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--rules", type=Rules, choices=list(REACH), default=Rules.KALAH)

    def handle(self, *, rules: Rules, **options: Any) -> None:
        seeds = tables.wanted_seeds(rules)
        megabytes = tables.bytes_for(seeds) / 1e6
        self.stdout.write(f"Tables for up to {seeds} seeds in play ({megabytes:,.1f} MB):")
        try:
            built = tables.build(seeds, self._show, rules)
        except OSError as error:
            raise CommandError(f"The tables could not be saved: {error}") from None
        self.stdout.write(f"{'Built' if built else 'Already in'} {tables.path_for(seeds, rules)}")

    def _show(self, done: float) -> None:
        if done >= 0.01:
            self.stdout.write(f"  {done:4.0%}")
            self.stdout.flush()
