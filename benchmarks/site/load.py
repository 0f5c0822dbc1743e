"""Locust against the real server on loopback. Runs to choose: crowd, eager, streams, million."""

import resource
import statistics
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

# First, as it makes sockets and threads cooperate.
from locust.env import Environment

from benchmarks.checkout import LAST_RELEASE
from benchmarks.timing import percentile
from tests.support.server import Server, fresh_site
from tests.support.stream import Stream

from .people import Casual, Daily, Eager, Friend
from .rows import add_games
from .sites import both_sites, processor_seconds
from .tab import Tab

ROUNDS = 3
EAGER_SECONDS = 10
FIRST_CROWD = 100
GROWTH = 1.2
STAGE_SECONDS = 30
SETTLING_SECONDS = 5
"""The last to arrive need this long for their first visit's files."""
PATIENCE_MS = 200
STREAMS = 2000


@contextmanager
def swarm(server: Server, *kinds: type) -> Iterator[Any]:
    runner = Environment(user_classes=list(kinds), host=server.url).create_local_runner()
    try:
        yield runner
    finally:
        runner.quit()


def watch(runner: Any, visitors: int, seconds: float, arriving: float = 20) -> Any:
    """Let visitors arrive until there are so many, and return the figures of the time after."""
    runner.start(visitors, spawn_rate=arriving)
    runner.spawning_greenlet.join()
    time.sleep(SETTLING_SECONDS)
    runner.stats.reset_all()
    time.sleep(seconds)
    return runner.stats


def gauge() -> float:
    """Return the milliseconds that a fixed loop takes. A shared machine's speed drifts."""
    began = time.thread_time()
    sum(number & 3 for number in range(500_000))
    return (time.thread_time() - began) * 1000


def largest_crowd(server: Server) -> int:
    """Add visitors at a human pace until sowings are slow, and return the most before that."""
    largest, visitors = 0, FIRST_CROWD
    with swarm(server, Casual, Daily, Friend) as runner:
        watch(runner, visitors, 60, arriving=2)  # Until the first games end, and are reviewed.
        while True:
            stats = watch(runner, visitors, STAGE_SECONDS, arriving=10)
            sowings = stats.get("sowing", "HTTP")
            p95 = sowings.get_response_time_percentile(0.95)
            print(
                f"  {visitors:5} visitors, {stats.total.total_rps:4.0f} requests a second,"
                f" {stats.total.num_failures} failed; sowings' median"
                f" {sowings.median_response_time} ms, p95 {p95} ms; gauge {gauge():.0f} ms",
                flush=True,
            )
            if p95 > PATIENCE_MS:
                print(f"  The workers' private memory: {server.private_megabytes()} MB")
                return largest
            largest, visitors = visitors, round(visitors * GROWTH)


def crowd(sites: dict[str, Server]) -> None:
    largest = []
    for name, server in sites.items():
        print(name)
        largest.append(largest_crowd(server))
        server.kill()  # Its searches would slow the next.
    now, then = largest
    print(f"Visitors before sowings' p95 passes {PATIENCE_MS} ms: {now} against {then}")


def eager(sites: dict[str, Server]) -> None:
    """The sites take turns, so that a machine whose speed drifts treats them all alike."""
    runs: dict[str, list[tuple[float, float, float]]] = {name: [] for name in sites}
    for _ in range(ROUNDS):
        for name, server in sites.items():
            with swarm(server, Eager) as runner:
                watch(runner, 16, 1)
                before = processor_seconds(server)
                sowings = watch(runner, 16, EAGER_SECONDS).get("sowing", "HTTP")
                each = 1000 * (processor_seconds(server) - before) / sowings.num_requests
                rate = sowings.num_requests / EAGER_SECONDS
                runs[name].append((rate, sowings.get_response_time_percentile(0.95), each))
    print("16 visitors who never pause")
    for name, figures in runs.items():
        rate, p95, each = map(statistics.median, zip(*figures, strict=True))
        print(
            f"  {name}: {rate:.0f} sowings a second, p95 {p95} ms, {each:.1f} ms of processor each"
        )


def streams(server: Server) -> None:
    """Time one player's sowings, by turns beside the streams of many games and beside none."""
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    watchers = []
    for _ in range(STREAMS // 2):
        host, guest = Tab(server.port), Tab(server.port)
        game = host.get(host.befriend(guest)).state["game"]
        watchers += [(host, game), (guest, game)]

    def sow_for_a_while() -> list[float]:
        timed: list[tuple[str, float]] = []
        tab = Tab(server.port, report=lambda name, seconds, page: timed.append((name, seconds)))
        page = tab.open("/")
        ends = time.monotonic() + 30  # Every stream is sent a comment within this time.
        while time.monotonic() < ends:
            page = tab.play("/", page, think=lambda: time.sleep(0.02))
        return [seconds for name, seconds in timed if name == "sowing"]

    idle, beside = [], []
    for _ in range(2):
        idle += sow_for_a_while()
        with ExitStack() as stack:
            opened = [stack.enter_context(Stream(*watcher)) for watcher in watchers]
            if {stream.response.status for stream in opened} != {200}:
                sys.exit("A stream was refused.")
            beside += sow_for_a_while()
            megabytes = server.private_megabytes()
    busy, quiet = (1000 * percentile(seconds, 95) for seconds in (beside, idle))
    print(f"Sowings' p95 beside {STREAMS:,} streams: {busy:.1f} ms, and idle {quiet:.1f} ms")
    print(f"  {busy / quiet:.2f} times; the workers' private memory: {megabytes} MB")


def main(runs: list[str]) -> None:
    for name, run in {"eager": eager, "crowd": crowd}.items():
        if name in runs:
            with both_sites(LAST_RELEASE) as sites:
                run(sites)
    if "streams" in runs:
        with fresh_site() as server:
            streams(server)
    if "million" in runs:
        with fresh_site() as empty, fresh_site() as full:
            add_games(full, 1_000_000)
            eager({"An empty database": empty, "A million stored games": full})


if __name__ == "__main__":
    main(sys.argv[1:] or ["crowd", "eager", "streams", "million"])
