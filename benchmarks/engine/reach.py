"""The nodes that proofs take at the limits in `games.ai.solver.reach`, under the house rules.

The positions come from games of random sowings with four seeds a pit, half of them shuffled.
"""

import random
import sys
from contextlib import suppress

from benchmarks.timing import percentile
from games.ai.solver import tables
from games.ai.solver.errors import OutOfNodesError
from games.ai.solver.reach import REACH
from games.ai.solver.searcher import Searcher
from games.choosing import starts
from games.engine import Position, Rules

POSITIONS = 30
MOST_NODES = 400_000_000


def position_with(seeds: int, rules: Rules, rng: random.Random) -> Position:
    while True:
        position = starts.mirrored(rng.choice([(4,) * 6, starts.shuffled_row(4, rng)]), rules=rules)
        while position.seeds_in_play > seeds:
            position = position.sow(rng.choice(position.legal_pits())).after
        if position.seeds_in_play == seeds:
            return position


def nodes_for(position: Position, *, every_pit: bool) -> int:
    """Count the nodes for the value and one best pit, or for the value of every pit."""
    searcher = Searcher()
    searcher.allow(MOST_NODES)
    with suppress(OutOfNodesError):
        searcher.pit_that_keeps(position, searcher.value(position))
        for pit in position.legal_pits() if every_pit else []:
            searcher.sowing_value(position.sow(pit))
    return searcher.nodes


def main(*names: str) -> None:
    for rules in map(Rules, names) if names else list(REACH)[1:]:
        tables.build(tables.wanted_seeds(rules), rules=rules)
        for seeds, every_pit in ((REACH[rules].perfect, False), (REACH[rules].worker, True)):
            rng = random.Random(0)
            positions = [position_with(seeds, rules, rng) for _ in range(POSITIONS)]
            nodes = [nodes_for(position, every_pit=every_pit) for position in positions]
            what = "every pit" if every_pit else "one best pit"
            print(
                f"{rules}, {what} with {seeds} seeds in play: "
                f"median {percentile(nodes, 50):,} nodes, worst {max(nodes):,}",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
