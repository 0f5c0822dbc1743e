"""The exact solver in processor time: the default tables, a 256 MB hash, and no book."""

import csv
import sys
import time
from functools import partial

from benchmarks.timing import timed
from games.ai.solver import tables
from games.ai.solver.searcher import Searcher
from games.data_dir import PROJECT_ROOT
from games.engine import Position


def main() -> None:
    tables.build(tables.DEFAULT_SEEDS)
    with (PROJECT_ROOT / "tests/data/solved-positions.tsv").open() as file:
        cases = list(csv.DictReader(file, delimiter="\t"))

    def solve(searcher: Searcher, values: dict[Position, int]) -> None:
        for position, value in values.items():
            if searcher.value(position) != value:
                sys.exit(f"{position} is solved wrongly.")

    values = {Position.parse(case["position"]): int(case["value"]) for case in cases}
    for name, work in {
        "The four-seed start": {Position.start(): 8},
        "The 90 values": values,
    }.items():
        searcher = Searcher(256, tables=tables.load(tables.DEFAULT_SEEDS), use_book=False)
        seconds = timed(partial(solve, searcher, work), time.process_time)
        print(f"{name}: {seconds:.2f} s, {searcher.nodes:,} nodes")

    for case, position in zip(cases, values, strict=True):
        for pit in position.legal_pits():
            if searcher.sowing_value(position.sow(pit)) != int(case[f"pit_{pit}"]):
                sys.exit(f"Pit {pit} of {position} is solved wrongly.")
    print("Every value and every pit is right.")


if __name__ == "__main__":
    main()
