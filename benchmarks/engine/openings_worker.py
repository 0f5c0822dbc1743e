"""One side of `benchmarks.engine.openings`: it builds its tables, then solves a position a line.

It runs on the code of either commit, so it uses only what both have.
"""

import json
import resource
import sys
import time

from games.engine import Position

try:
    from games.ai.solver import tables
    from games.ai.solver.searcher import Searcher
except ModuleNotFoundError:  # This is where the last release has them.
    from games.ai.searcher import Searcher  # type: ignore[import-not-found, no-redef]

    from games.ai import tables  # type: ignore[attr-defined, no-redef]


def say(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


def main() -> None:
    tables.stand_in()  # Compiles.
    seeds = tables.DEFAULT_SEEDS
    began = time.process_time()
    tables.build(seeds)
    say(
        seeds=seeds,
        seconds=time.process_time() - began,
        size=tables.path_for(seeds).stat().st_size,
        memory=resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024,  # Linux counts in KiB.
    )
    for line in sys.stdin:
        searcher = Searcher(use_book=False)
        position = Position.parse(line.strip())
        began = time.process_time()
        value, best = searcher.best_pits(position)
        say(seconds=time.process_time() - began, nodes=searcher.nodes, value=value, best=best)


if __name__ == "__main__":
    main()
