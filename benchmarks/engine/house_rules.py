"""The search and the ladder under each rule set. Name some of the parts to run only those."""

import random
import sys
import time
from collections.abc import Callable
from functools import partial

from benchmarks.timing import spread, timed
from games import ai
from games.ai.solver import tables
from games.ai.solver.reach import REACH
from games.ai.solver.searcher import UNLIMITED, Searcher
from games.choosing import starts
from games.engine import Position, Rules, Side, replay
from games.management.commands.find_fair_starts import is_a_tie
from tests.support.matches import at_random, free_turns_only, level, margins, play, score

START_VALUES = {
    Rules.EMPTY_CAPTURE: [2, 10, 2, 10],
    Rules.NO_CAPTURE: [0, -2, 0],
    Rules.AVALANCHE: [2, 8, 14, 42],
}
"""From one seed a pit upwards. `docs/engine.md` credits them."""
REQUEST_NODES = 1_500_000
"""As `analysis.library` allows with relays."""
GAMES = 200
PERFECT_GAMES = 40


def values() -> None:
    for rules, expected in START_VALUES.items():
        for seeds, value in enumerate(expected, 1):
            searcher = Searcher(256)
            began = time.process_time()
            if searcher.value(Position.start(seeds, rules=rules)) != value:
                sys.exit(f"The {seeds}-seed start of {rules} is solved wrongly.")
            seconds = time.process_time() - began
            print(f"{rules}, {seeds} seeds: {value:+} in {seconds:.2f} s, {searcher.nodes:,} nodes")


def first_turns() -> None:
    """Time what one request finds for Avalanche, and hold it against the proof."""
    rng = random.Random(0)
    seconds = []
    proven = 0
    costs = []
    for _ in range(100):
        board = starts.mirrored(starts.shuffled_row(4, rng), rules=Rules.AVALANCHE)
        searcher = Searcher()
        began = time.perf_counter()
        found = ai.analyse_with(searcher, board, REQUEST_NODES)
        seconds.append(time.perf_counter() - began)
        last = next(sowing for sowing in replay(board, found.line) if not sowing.goes_again)
        searcher.allow(UNLIMITED)
        proven += found.exact
        costs.append(searcher.value(board) - searcher.sowing_value(last))
    print(f"A whole first turn of Avalanche: {spread(seconds)}")
    print(f"  {proven} proven at once, and {costs.count(0)} best; the worst costs {max(costs)}")


def five_seeds() -> None:
    perfect = level("perfect")
    rivals = [at_random(), free_turns_only(nearest=True), level("normal"), level("sharp")]
    ends = [play(perfect, rivals[seed % 4], 5, 0, seed)[0] for seed in range(GAMES)]
    least = min(end.margin(Side.SOUTH) for end in ends)
    print(f"Perfect moving first with five seeds, {GAMES} games: its worst margin is {least:+}")
    print(f"  its choice: {spread(perfect.seconds)}")


def ladder() -> None:
    for rules in REACH:
        for weaker, stronger in zip(ai.LADDER, ai.LADDER[2:], strict=False):
            games = PERFECT_GAMES if stronger == "perfect" else GAMES
            player = level(stronger)
            share = score(margins(player, level(weaker), games, 4, 2, rules=rules))
            print(f"{rules}: {stronger} against {weaker}, {games} games: {share:.1%}")
            print(f"  its choice: {spread(player.seconds)}", flush=True)


def fair_rows() -> None:
    searcher = Searcher(256)
    rows = starts.fair_rows()
    print(f"{sum(is_a_tie(searcher, row) for row in rows)} of {len(rows)} fair rows are ties")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (values, first_turns, five_seeds, ladder, fair_rows)
}


def main(*names: str) -> None:
    for rules in REACH:
        seconds = timed(partial(tables.build, tables.wanted_seeds(rules), rules=rules))
        print(f"The tables of {rules} were ready in {seconds:.1f} s")
    ai.warm_up()
    for name in names or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
