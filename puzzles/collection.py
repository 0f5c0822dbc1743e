"""The file of puzzles. Lines are only ever added to it, so an id names one puzzle for good."""

import csv
from collections import Counter
from collections.abc import Mapping
from dataclasses import astuple
from functools import cache
from pathlib import Path

from games.engine import Position

from .points import Idea, Point
from .puzzle import Goal, Puzzle, Refutation
from .themes import Theme

FILE = Path(__file__).parent / "data" / "puzzles.tsv"
_COLUMNS = [
    "id",
    "position",
    "goal",
    "line",
    "sequel",
    "point",
    "themes",
    "refutations",
    "rating",
    "game",
]


@cache
def by_id() -> Mapping[int, Puzzle]:
    return {puzzle.id: puzzle for puzzle in read(FILE)}


@cache
def theme_sizes() -> Counter[Theme]:
    return Counter(theme for puzzle in by_id().values() for theme in puzzle.themes)


def read(file: Path) -> list[Puzzle]:
    with file.open(newline="") as lines:
        rows = csv.DictReader(lines, delimiter="\t", restval="")
        if rows.fieldnames not in (None, _COLUMNS):
            raise ValueError(f"The columns must be {_COLUMNS}.")
        return list(map(_from_row, rows))


def append(file: Path, puzzle: Puzzle) -> None:
    with file.open("a", newline="") as lines:
        writer = csv.DictWriter(lines, _COLUMNS, delimiter="\t", lineterminator="\n")
        if not lines.tell():
            writer.writeheader()
        writer.writerow(_to_row(puzzle))


def _to_row(puzzle: Puzzle) -> dict[str, object]:
    refutations = puzzle.refutations.items()
    return {
        "id": puzzle.id,
        "position": puzzle.position.full_notation,
        "goal": puzzle.goal,
        "line": puzzle.line,
        "sequel": puzzle.sequel,
        "point": " ".join(map(str, astuple(puzzle.point))),
        "themes": " ".join(puzzle.themes),
        "refutations": " ".join(f"{tried}:{pits}:{end}" for tried, (pits, end) in refutations),
        "rating": puzzle.rating,
        "game": puzzle.game,
    }


def _from_row(row: dict[str, str]) -> Puzzle:
    idea, count, other = row["point"].split()
    refutations = (text.split(":") for text in row["refutations"].split())
    return Puzzle(
        Position.parse(row["position"]),
        Goal(row["goal"]),
        row["line"],
        Point(Idea(idea), int(count), int(other)),
        tuple(map(Theme, row["themes"].split())),
        row["sequel"],
        {tried: Refutation(pits, int(end)) for tried, pits, end in refutations},
        int(row["rating"]),
        int(row["id"]),
        int(row["game"]),
    )
