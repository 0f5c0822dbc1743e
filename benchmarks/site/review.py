"""Hints and reviews through the real server: alone, and for a whole class at once."""

import json
import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count, islice

from benchmarks.timing import percentile, spread, timed
from games.ai import LADDER
from games.engine import Position, Rules, Side, replay
from tests.support.matches import level, play
from tests.support.server import Server, fresh_site

from .tab import Tab

_SETTINGS = {"seeds": "4", "first": "you", "speed": "off", "theme": "auto", "level": "easy"}


def varied_game(seed: int, seeds: int = 4, rules: Rules = Rules.KALAH) -> list[int]:
    """A game between two of the rungs from Easy to Normal, after two random sowings."""
    rungs = LADDER[1:6]
    return play(level(rungs[seed % 5]), level(rungs[seed // 5 % 5]), seeds, 2, seed, rules)[1]


def positions_of(seed: int) -> list[Position]:
    """Those of a game that offer a choice, each with South to move."""
    befores = (sowing.before for sowing in replay(Position.start(), varied_game(seed)))
    choices = (before for before in befores if len(before.legal_pits()) > 1)
    return [before if before.to_move is Side.SOUTH else before.swapped() for before in choices]


def stored_game(
    server: Server, seed: int, seeds: int = 4, rules: Rules = Rules.KALAH
) -> tuple[Tab, str]:
    """Enter a game as two on one device, and return the address of its review."""
    tab = Tab(server.port)
    tab.get("/")
    tab.post("/settings/", _SETTINGS | {"opponent": "shared", "seeds": str(seeds), "rules": rules})
    page = tab.get("/")
    for pit in varied_game(seed, seeds, rules):
        page = tab.post("/", page.state | {"pit": str(pit)})
    return tab, f"/review/{page.state['game']}/"


def work_through(tab: Tab, path: str) -> None:
    if re.search(r'class="tag [^"]*guess', tab.review(path).markup):
        sys.exit(f"{path} is not wholly proven.")
    tab.hang_up()


def hint_at(tab: Tab, position: Position) -> float:
    tab.post("/analysis/play/", {"position": str(position), "side": "s", "level": "easy"})
    began = time.perf_counter()
    if not re.search(r"Pit \d is best", tab.hint().markup):
        sys.exit(f"The hint at {position} is not proven.")
    return time.perf_counter() - began


def start_search_workers(server: Server) -> None:
    """They start when first needed, and six seeds need them."""
    while "pending" in json.loads(Tab(server.port).get("/api/v1/analyse?seeds=6&game=2").text):
        pass


def early_hints(server: Server, hints: int = 500) -> None:
    """The first ten moves of each game. A position that recurs is answered from the store."""
    early = (position for seed in count(1000) for position in positions_of(seed)[:10])
    (visitor := Tab(server.port)).get("/")
    print(f"A hint: {spread([hint_at(visitor, position) for position in islice(early, hints)])}")


def one_at_a_time(server: Server, reviews: int = 30) -> None:
    games = (stored_game(server, seed) for seed in range(reviews))
    print(f"A whole review: {spread([timed(partial(work_through, *game)) for game in games])}")


def in_oware(server: Server, reviews: int = 10) -> None:
    games = (stored_game(server, seed, rules=Rules.OWARE) for seed in range(reviews))
    seconds = [timed(partial(tab.review, path)) for tab, path in games]
    print(f"A whole review of Oware: {spread(seconds)}")


def a_class_at_once(server: Server, pupils: int = 40) -> None:
    games = [stored_game(server, seed) for seed in range(100, 100 + pupils)]
    late = (p for seed in count(2000) for p in positions_of(seed) if 10 < p.seeds_in_play <= 30)
    player = Tab(server.port)
    asker = Tab(server.port)
    page = player.get("/")
    _ = asker.get("/")

    def sow() -> float:
        nonlocal page
        time.sleep(0.1)
        began = time.perf_counter()
        page = player.step("/", page)
        return time.perf_counter() - began

    idle = [sow() for _ in range(200)]
    busy: list[float] = []
    hints = []
    began = time.perf_counter()
    with ThreadPoolExecutor(pupils) as pool:
        reviews = [pool.submit(work_through, *game) for game in games]
        while not all(review.done() for review in reviews):
            busy += [sow() for _ in range(5)]
            hints.append(hint_at(asker, next(late)))
    for review in reviews:
        review.result()
    print(f"{pupils} reviews at once: all done in {time.perf_counter() - began:.0f} s")
    print(f"  late hints meanwhile: {spread(hints)}")
    print(f"  sowings meanwhile: {spread(busy)}\n  sowings before: {spread(idle)}")
    print(f"  p95, against idle: {percentile(busy, 95) / percentile(idle, 95):.1f} times")


def main() -> None:
    parts = {
        "hints": early_hints,
        "alone": one_at_a_time,
        "oware": in_oware,
        "class": a_class_at_once,
    }
    with fresh_site() as server:
        start_search_workers(server)
        for name in sys.argv[1:] or parts:
            parts[name](server)
        print(f"Private memory of the web and search workers: {server.private_megabytes()} MB")


if __name__ == "__main__":
    main()
