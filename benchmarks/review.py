"""Whole reviews through the real server, other players' sowings meanwhile, and its memory."""

import random
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial

from games.engine import Position, replay

from .matches import level, play
from .server import Server
from .site import fresh_site
from .timing import spread, timed
from .visitor import Visitor

_PEOPLE = ("easy", "normal", "sharp")
_SETTINGS = {"seeds": "4", "first": "you", "speed": "off", "theme": "auto", "level": "perfect"}


def stored_game(server: Server, seed: int) -> tuple[Visitor, str, list[int]]:
    """Enter a game between Normal and another level, as two on one device."""
    pits = play(level(_PEOPLE[seed % 3]), level("normal"), 4, 2, seed)[1]
    visitor = Visitor(server.port)
    visitor.get("/")
    visitor.post("/settings/", _SETTINGS | {"opponent": "shared"})
    page = visitor.get("/")
    for pit in pits:
        page = visitor.post("/", page.state | {"pit": str(pit)})
    return visitor, f"/review/{page.state['game']}/", pits


def work_through(visitor: Visitor, path: str) -> None:
    while (page := visitor.post(f"{path}work/", {})).text.strip():
        if page.status == 429:
            time.sleep(int(page.headers["Retry-After"]) + random.random() / 2)
        elif page.status != 200:
            raise RuntimeError(page.text)


def one_at_a_time(server: Server) -> None:
    seconds, graded = [], list[tuple[int, bool]]()
    for seed in range(50):
        visitor, path, pits = stored_game(server, seed)
        seconds.append(timed(partial(work_through, visitor, path)))
        tags = re.findall(r'<span class="tag (.*?)"', visitor.get(path).text)
        for sowing, tag in zip(replay(Position.start(), pits), tags, strict=True):
            graded.append((sowing.before.seeds_in_play, "guess" not in tag))
    print(f"A whole review: {spread(seconds)}")
    unproven = [seeds for seeds, proven in graded if not proven]
    print(f"  {1 - len(unproven) / len(graded):.1%} of {len(graded):,} sowings proven")
    print(f"  the fewest seeds in play of an unproven one: {min(unproven, default=None)}")


def ten_at_once(server: Server) -> None:
    games = [stored_game(server, seed)[:2] for seed in range(100, 110)]
    visitor, seconds = Visitor(server.port), []
    page = visitor.get("/")
    with ThreadPoolExecutor(10) as pool:
        reviews = [pool.submit(work_through, *game) for game in games]
        while not all(review.done() for review in reviews):
            began = time.perf_counter()
            page = visitor.step("/", page)
            seconds.append(time.perf_counter() - began)
            time.sleep(0.02)
    for review in reviews:
        review.result()
    print(f"Sowings while ten reviews run: {spread(seconds)}")


def every_thread_searching(server: Server) -> None:
    def play_perfect(seed: int) -> None:
        visitor, ends = Visitor(server.port, seed=seed), time.monotonic() + 30
        visitor.get("/")
        visitor.post("/settings/", _SETTINGS | {"opponent": "computer", "seeds": "46"[seed % 2]})
        while time.monotonic() < ends:
            with suppress(RuntimeError):  # A 429.
                page = visitor.finish("/")
                visitor.post(f"/review/{page.state['game']}/work/", {})
                visitor.step("/", page)

    with ThreadPoolExecutor(24) as pool:
        list(pool.map(play_perfect, range(24)))
    print(f"Workers' private memory after 24 clients searched: {server.private_megabytes()} MB")


if __name__ == "__main__":
    with fresh_site() as site:
        one_at_a_time(site)
        ten_at_once(site)
        every_thread_searching(site)
