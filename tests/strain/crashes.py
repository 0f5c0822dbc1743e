"""SIGKILL web workers, search workers and the whole server under load, and look for anything lost.

It runs on SQLite, or on the throwaway PostgreSQL database that DATABASE_URL names.
"""

import argparse
import os
import random
import signal
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import cycle, islice
from pathlib import Path

from tests.strain.crash_load import PATIENCE_SECONDS, ROLES, Player, Role
from tests.strain.stored import site_on_either_database, unsound_data
from tests.support.server import Server

_WEB = "web worker"
_SEARCH = "search worker"
_WHOLE = "whole server"
# A search worker takes seconds to come back, and one also dies with the web worker that started it.
_VICTIMS = [_SEARCH, _WEB, _WHOLE, _WEB, *[_WEB, _WEB, _WEB, _SEARCH] * 4]
_PAUSE_SECONDS = 0.1


@dataclass
class Report:
    kills: Counter[str] = field(default_factory=Counter)
    acknowledged: Counter[str] = field(default_factory=Counter)
    cut_off: int = 0
    searches: int = 0
    faults: list[str] = field(default_factory=list)


def _act(role: Role, port: int, seed: int, stop: threading.Event) -> list[Player]:
    players: list[Player] = []
    rng = random.Random(f"{seed} {role.__name__}")

    def new() -> Player:
        players.append(Player(port, rng.getrandbits(32)))
        return players[-1]

    while True:
        for _ in role(new):
            if stop.wait(_PAUSE_SECONDS):
                return players


def _at_work(server: Server) -> list[int]:
    """The search workers that are busy. One that has finished starting has a low priority."""
    return [
        pid
        for pid in server.search_workers()
        if os.getpriority(os.PRIO_PROCESS, pid) > os.nice(0)
        and "State:\tR" in Path(f"/proc/{pid}/status").read_text()
    ]


def _kill_one(find: Callable[[], list[int]], rng: random.Random) -> None:
    ends = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < ends:
        # A process may end while it is being looked at.
        with suppress(FileNotFoundError, ProcessLookupError):
            if pids := find():
                return os.kill(rng.choice(pids), signal.SIGKILL)
        time.sleep(0.02)
    raise TimeoutError("No worker came back to be killed.")


def _kill(server: Server, victim: str, rng: random.Random) -> None:
    if victim == _WHOLE:
        server.kill()
        server.start()
    else:
        _kill_one(server.workers if victim == _WEB else lambda: _at_work(server), rng)


def _never_answered(players: list[Player]) -> list[str]:
    waiting = [(player, path) for player in players for path in player.awaited]
    ends = time.monotonic() + PATIENCE_SECONDS
    while waiting and time.monotonic() < ends:
        time.sleep(0.2)
        waiting = [(player, path) for player, path in waiting if not player.has_answer(path)]
    return [f"{path} never finished" for _player, path in waiting]


def run(server: Server, kills: int, seed: int = 0) -> Report:
    stop = threading.Event()
    rng = random.Random(seed)
    report = Report()
    with ThreadPoolExecutor(len(ROLES)) as pool:
        acting = [pool.submit(_act, role, server.port, seed, stop) for role in ROLES]
        try:
            for victim in islice(cycle(_VICTIMS), kills):
                time.sleep(rng.uniform(0.2, 0.8))
                _kill(server, victim, rng)
                report.kills[victim] += 1
        finally:
            stop.set()
    players = [player for role in acting for player in role.result()]

    report.faults += _never_answered(players)
    for player in players:
        report.faults += [f"{fact} is lost" for fact in player.acknowledged - player.stored()]
        report.faults += player.errors
        report.acknowledged.update(kind for kind, *_ in player.acknowledged)
        report.searches += len(player.awaited)
        report.cut_off += player.unanswered
    report.faults += unsound_data(server, players_left=False)
    return report


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    with site_on_either_database() as site:
        found = run(site, asked.kills, asked.seed)
    for name, counts in [("kills", found.kills), ("acknowledged", found.acknowledged)]:
        print(f"{counts.total():,} {name}:", ", ".join(f"{k} {n:,}" for k, n in counts.items()))
    print(f"{found.cut_off:,} requests cut off, {found.searches:,} analyses and reviews awaited")
    print(f"{len(found.faults)} faults", *found.faults, sep="\n")
    sys.exit(bool(found.faults))
