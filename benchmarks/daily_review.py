"""Proving what was still possible at every move of a daily game, as its player waits for it."""

import sys
import time
from datetime import timedelta
from itertools import cycle

from daily.boards import LAUNCH
from games import ai
from games.engine import Position

from .site import fresh_site
from .timing import spread
from .visitor import Visitor

LEVELS = ("sleepy", "eager", "careful", "normal", "sharp")


def play(visitor: Visitor, path: str, level: str) -> str:
    """Play a past board without its figures, so that all is left to prove. Return the game."""
    page = visitor.post(path, visitor.get(path).state | {"action": "possible"})
    while "Working out" in visitor.get(path).text:
        time.sleep(0.05)
    while not page.is_over:
        if page.pits:
            pit = ai.choose_pit(Position.parse(page.position), level, visitor.rng)
            page = visitor.post(path, page.state | {"pit": str(pit)})
        else:
            page = visitor.step(path, page)
    return page.state["game"]


def main(games: int) -> None:
    waits, meanwhile, alone = [], list[float](), list[float]()
    with fresh_site() as server:
        other = Visitor(server.port)
        board = other.get("/")

        def sow_elsewhere(seconds: list[float]) -> None:
            nonlocal board
            began = time.perf_counter()
            board = other.step("/", board)
            seconds.append(time.perf_counter() - began)

        for number, level in zip(range(games), cycle(LEVELS)):
            visitor = Visitor(server.port, seed=number)
            key = play(visitor, f"/daily/{LAUNCH + timedelta(days=number)}/", level)
            began = time.perf_counter()
            while "Checking the moves" in visitor.get(f"/daily/review/{key}/").text:
                sow_elsewhere(meanwhile)
                time.sleep(0.1)
            waits.append(time.perf_counter() - began)
            sow_elsewhere(alone)
    print(f"From the last move to the whole review: {spread(waits)}")
    print(f"Another player's requests meanwhile: {spread(meanwhile)}")
    print(f"The same, with no proof running: {spread(alone)}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
