"""How many costly sowings get a reason, and of which kinds. Give a number of games, or none."""

import os
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

import django

from benchmarks.timing import spread
from games import ai
from games.ai.solver import book
from games.engine import Position, replay
from tests.support.matches import level, play

if TYPE_CHECKING:
    from analysis.verdicts import Verdict

_GAMES = 50
_FIRST_SEED = 100
"""The kinds and their limits were chosen on other games: seeds 0 to 39 and 1000 to 1035."""
_PLAYERS = [name for name in ai.LADDER if name != "perfect"]


def costly_sowings(seed: int) -> Iterator["Verdict"]:
    """Play a four-seed game between two levels, and search it as a review does."""
    from analysis import library
    from analysis.verdicts import Verdict

    south, north = map(level, random.Random(seed).choices(_PLAYERS, k=2))
    end, pits = play(south, north, 4, 0, seed)
    after = ai.Analysis.of_finished(end)
    for sowing in reversed(replay(Position.start(), pits)):
        rows = book.position_of(book.key_of(sowing.before))
        before = ai.analyse(rows, library.PROOF_NODES, for_worse_pits=library.WORSE_PITS_NODES)
        before = before.shifted(sowing.before.margin(sowing.side))
        if (verdict := Verdict(sowing, before, after)).cost:
            yield verdict
        after = before


def report(games: int) -> None:
    kinds = Counter[str]()
    seconds = []
    with_a_slip = set()
    with_one_in_sight = set()
    for seed in range(_FIRST_SEED, _FIRST_SEED + games):
        for verdict in costly_sowings(seed):
            began = time.perf_counter()
            reason = verdict.reason
            seconds.append(time.perf_counter() - began)
            kinds[reason.fault if reason else "no reason"] += 1
            with_a_slip.add(player := (seed, verdict.sowing.side))
            if verdict.is_plain_to_see:
                with_one_in_sight.add(player)
    share = 1 - kinds["no reason"] / kinds.total()
    print(f"{share:.1%} of {kinds.total():,} costly sowings in {games} games have a reason")
    print(f"{len(with_one_in_sight)} of {len(with_a_slip)} players who slipped have one in sight")
    for kind, count in kinds.most_common():
        print(f"{count:6} {kind}")
    print(f"Finding one: {spread(seconds)}")


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "mancala_site.settings")
    django.setup()
    report(int(sys.argv[1]) if sys.argv[1:] else _GAMES)
