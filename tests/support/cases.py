"""Expected values from `tests/data`."""

import csv
from pathlib import Path

DATA = Path(__file__).parent.parent / "data"


def read_cases(name):
    with (DATA / name).open(newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))
