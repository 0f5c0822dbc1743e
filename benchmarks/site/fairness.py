"""What others' dear searches cost someone who wants a reply, a hint or a review.

Every crowd meets a new site, so that the same questions can be asked and nothing is known of them.
"""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from threading import Thread

from benchmarks.checkout import LAST_RELEASE, checked_out
from benchmarks.timing import timed
from games.data_dir import PROJECT_ROOT
from games.engine import Position
from tests.support.server import Server, fresh_site

from .review import hint_at, positions_of, start_search_workers, stored_game, work_through
from .sites import processor_seconds
from .tab import Tab

DEAR = [
    "3,2,5,6,6,2,0,3,2,5,6,6,2,0,s",
    "2,3,5,6,6,2,0,2,3,5,6,6,2,0,s",
    "3,2,6,5,6,2,0,3,2,6,5,6,2,0,s",
    "3,3,5,6,5,2,0,3,3,5,6,5,2,0,s",
]
TRIES = 3
Crowd = list[tuple[Tab, Callable[[], object]]]


def nobody(server: Server) -> Crowd:
    return []


def four_dear_analyses(server: Server) -> Crowd:
    def study(tab: Tab, position: str) -> None:
        while 'class="proving"' in (page := tab.open(f"/analysis/?position={position}")).text:
            tab.await_proof(page)
            if tab.is_closed:
                return

    tabs = [Tab(server.port) for _ in DEAR]
    for tab in tabs:
        tab.get("/")
    return [(tab, partial(study, tab, dear)) for tab, dear in zip(tabs, DEAR, strict=True)]


def twenty_six_seed_reviews(server: Server) -> Crowd:
    games = [stored_game(server, seed, seeds=6) for seed in range(20)]
    return [(tab, partial(tab.review, path)) for tab, path in games]


@contextmanager
def beside(crowd: Crowd) -> Iterator[list[Thread]]:
    def until_cut_off(ask: Callable[[], object]) -> None:
        with suppress(OSError):
            ask()

    threads = [Thread(target=until_cut_off, args=[ask], daemon=True) for _, ask in crowd]
    for thread in threads:
        thread.start()
    time.sleep(2 if crowd else 0)
    yield threads
    for tab, _ in crowd:
        tab.is_closed = True
        tab.hang_up()


def opening(seed: int) -> Position:
    """One that a request cannot prove by itself."""
    return next(position for position in positions_of(seed) if position.seeds_in_play <= 41)


def reply_of_perfect(tab: Tab, position: Position) -> float:
    began = time.perf_counter()
    tab.post("/analysis/play/", {"position": str(position), "side": "n", "level": "perfect"})
    tab.await_reply("/", tab.get("/"))
    return time.perf_counter() - began


def waits(code: Path, make_crowd: Callable[[Server], Crowd]) -> dict[str, list[float]]:
    """Return the seconds that each wish took, for as long as some of the crowd were waiting."""
    seconds: dict[str, list[float]] = {"Perfect's reply": [], "A hint": [], "A review": []}
    with fresh_site(code) as server:
        start_search_workers(server)
        games = [stored_game(server, 300 + number) for number in range(TRIES)]
        (tab := Tab(server.port)).get("/")
        with beside(make_crowd(server)) as threads:
            for number, game in enumerate(games):
                if threads and not any(thread.is_alive() for thread in threads):
                    break
                seconds["Perfect's reply"].append(reply_of_perfect(tab, opening(100 + number)))
                seconds["A hint"].append(hint_at(tab, opening(200 + number)))
                seconds["A review"].append(timed(partial(work_through, *game)))
            waiting = sum(thread.is_alive() for thread in threads)
        if waiting:
            print(f"    {waiting} left unanswered, and searching went on {_until_idle(server)} s")
    return seconds


def _until_idle(server: Server) -> int:
    seconds = 0
    while True:
        before = processor_seconds(server)
        time.sleep(1)
        if processor_seconds(server) - before < 0.3:
            return seconds
        seconds += 1


def main(commit: str = LAST_RELEASE) -> None:
    with checked_out(commit) as root:
        for name, code in {"This code": PROJECT_ROOT, commit: root}.items():
            print(name)
            for crowd in (nobody, four_dear_analyses, twenty_six_seed_reviews):
                print(f"  Beside {crowd.__name__.replace('_', ' ')}", flush=True)
                for wish, seconds in waits(code, crowd).items():
                    print(f"    {wish}: {', '.join(f'{one:.2f} s' for one in seconds)}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
