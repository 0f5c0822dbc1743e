"""SIGKILL the server under load, again and again, and look for anything lost. Tests use it too."""

import random
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

from games.engine import Position, replay

from .server import Server
from .site import database_of, fresh_site
from .visitor import Visitor

Acknowledged = set[tuple[str, int, str]]
"""A game's key, a number of sowings, and the position that the server showed after them."""


def _play(visitor: Visitor, stop: threading.Event) -> Acknowledged:
    shown: Acknowledged = set()
    while not stop.wait(0.05):
        with suppress(OSError, HTTPException):
            page = visitor.get("/")
            while not stop.is_set() and (page := visitor.step("/", page)).status == 200:
                if page.state["seen"] != "0":
                    shown.add((page.state["game"], int(page.state["seen"]), page.position))
    return shown


def crash(server: Server, kills: int) -> tuple[int, list[str]]:
    """Return how many replies were acknowledged, and what is wrong afterwards."""
    stop, rng = threading.Event(), random.Random(0)
    with ThreadPoolExecutor(8) as pool:
        players = [pool.submit(_play, Visitor(server.port, seed=n), stop) for n in range(8)]
        try:
            for _ in range(kills):
                time.sleep(rng.uniform(0.5, 1.5))
                server.kill()
                server.start()
        finally:
            stop.set()
    shown = set().union(*(player.result() for player in players))

    faults, stored = [], set()
    with database_of(server) as database:
        if (integrity := database.execute("PRAGMA integrity_check").fetchone()[0]) != "ok":
            faults.append(integrity)
        games = database.execute("SELECT key, start, sowings, position FROM games_game").fetchall()
    for key, start, sowings, position in games:
        positions = [start, *(str(s.after) for s in replay(Position.parse(start), sowings))]
        stored |= {(key, count, text) for count, text in enumerate(positions)}
        if positions[-1] != position:
            faults.append(f"{key} does not replay to its position")
    return len(shown), faults + [f"{lost} is lost" for lost in shown - stored]


if __name__ == "__main__":
    with fresh_site() as site:
        replies, found = crash(site, kills=50)
    print(f"50 kills, {replies:,} acknowledged replies, {len(found)} faults", *found, sep="\n")
    sys.exit(bool(found))
