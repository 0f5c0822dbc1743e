"""The uneven rows that a game can start from. Both sides get the same one."""

import random
from functools import cache
from pathlib import Path

from games.engine import PITS, Position, Rules, Side

Row = tuple[int, ...]

FAIR_RULES = Rules.KALAH
FAIR_SEEDS = 4
FAIR_FILE = Path(__file__).with_name("fair_rows.txt")
"""Rows that are proven a tie under those rules. `find_fair_starts` writes it."""


def pit_sizes(seeds: int) -> range:
    """Return what a shuffled pit may hold: at least one seed, and `seeds` on average."""
    return range(1, 2 * seeds)


def is_shuffled(row: Row, seeds: int) -> bool:
    return sum(row) == seeds * len(PITS) and len(set(row)) > 1


def shuffled_row(seeds: int, rng: random.Random) -> Row:
    """Draw an uneven row with as many seeds as an even one. Each is as likely as any other."""
    while True:
        if is_shuffled(row := tuple(rng.choices(pit_sizes(seeds), k=len(PITS))), seeds):
            return row


def read_rows(file: Path) -> list[Row]:
    return [tuple(map(int, line.split(","))) for line in file.read_text().split()]


@cache
def fair_rows() -> list[Row]:
    return read_rows(FAIR_FILE)


def mirrored(row: Row, first: Side = Side.SOUTH, rules: Rules = FAIR_RULES) -> Position:
    return Position((*row, 0, *row, 0), first, rules)
