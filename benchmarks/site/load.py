"""Locust against the real server on loopback. Runs to choose: eager, human, million, paired."""

import csv
import os
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from pathlib import Path

from games.data_dir import PROJECT_ROOT
from tests.support.server import Server, fresh_site

from .rows import add_games

EAGER_ROUNDS = 5
EAGER_SECONDS = 20
HUMAN_SECONDS = 300
EMPTY = "An empty database"
FULL = "A million stored games"
PEOPLE = ("Casual", "Daily", "Friend")


@dataclass(frozen=True, slots=True)
class Run:
    rows: dict[str, dict[str, str]]
    """Locust's table, by the name of the request."""
    failures: str
    processor_ms: float
    """What the workers spent on each request."""
    megabytes: list[int]
    """The workers' private memory, by the minute."""
    gauge_ms: float
    """What a fixed loop took meanwhile, on average. A shared machine's speed drifts."""

    def figure(self, column: str, name: str = "Aggregated") -> float:
        return float(self.rows[name][column])

    def line(self, name: str = "Aggregated") -> str:
        row = self.rows[name]
        times = f"p50 {row['50%']:>4} ms  p95 {row['95%']:>4} ms"
        return f"{self.figure('Requests/s', name):6.1f}/s  {times}  failed {row['Failure Count']}"


def swarm(server: Server, users: int, seconds: int, *kinds: str) -> Run:
    command = [sys.executable, "-m", "locust", "-f", str(Path(__file__).with_name("locustfile.py"))]
    command += ["--headless", "--only-summary", "--host", server.url]
    command += ["--csv", f"{server.folder}/run", "-u", str(users), "-r", "20", "-t", str(seconds)]
    memory = []
    gauges = []
    spent = _processor_seconds(server)
    with (server.folder / "locust.log").open("w") as log:
        locust = subprocess.Popen([*command, *kinds], cwd=PROJECT_ROOT, stdout=log, stderr=log)
        while locust.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                locust.wait(2)
            gauges.append(_gauge())
            if len(gauges) % 30 == 0:
                memory.append(sum(server.private_megabytes()))
    with (server.folder / "run_stats.csv").open() as file:
        rows = {row["Name"]: row for row in csv.DictReader(file)}
    each = (_processor_seconds(server) - spent) / int(rows["Aggregated"]["Request Count"])
    failures = (server.folder / "run_failures.csv").read_text().partition("\n")[2]
    return Run(rows, failures, each * 1000, memory, statistics.mean(gauges))


def _gauge() -> float:
    began = time.thread_time()
    sum(number & 3 for number in range(50_000))
    return (time.thread_time() - began) * 1000


def _processor_seconds(server: Server) -> float:
    reports = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in server.workers())
    ticks = sum(int(ticks) for report in reports for ticks in report.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def eager(sites: dict[str, Server]) -> None:
    """The sites take turns, so that a machine whose speed drifts treats them all alike."""
    print("16 clients without pause")
    runs: dict[str, list[Run]] = {name: [] for name in sites}
    for _ in range(EAGER_ROUNDS):
        for name, server in sites.items():
            run = swarm(server, 16, EAGER_SECONDS, "Eager")
            print(f"  {name:24}{run.line()}  gauge {run.gauge_ms:.1f} ms")
            print(run.failures, end="", flush=True)
            runs[name].append(run)
    rates = {n: statistics.median(r.figure("Requests/s") for r in runs[n]) for n in sites}
    for name, rate in rates.items():
        p95 = statistics.median(run.figure("95%") for run in runs[name])
        print(f"  {name}, median: {rate:.0f}/s, p95 {p95:.0f} ms")


def human(name: str, server: Server) -> None:
    print(f"500 visitors at a human pace. {name}", flush=True)
    run = swarm(server, 500, HUMAN_SECONDS, *PEOPLE)
    for request in run.rows:
        print(f"  {request:12}{run.line(request)}")
    print(f"  The workers' processor time: {run.processor_ms:.1f} ms a request")
    print(f"  The gauge: {run.gauge_ms:.1f} ms")
    print(f"  Their private MB by the minute: {run.megabytes}\n{run.failures}", end="", flush=True)


def paired(sites: dict[str, Server]) -> None:
    """Runs of five minutes cannot take turns, so here both sites share the machine at once."""
    print("250 visitors at a human pace on each site, at the same time", flush=True)
    with ThreadPoolExecutor(len(sites)) as pool:
        runs = pool.map(lambda server: swarm(server, 250, HUMAN_SECONDS, *PEOPLE), sites.values())
        for name, run in zip(sites, runs, strict=True):
            print(f"  {name:24}sowings {run.line('sowing')}\n{run.failures}", end="", flush=True)


def main(runs: list[str]) -> None:
    with ExitStack() as stack:
        sites = {EMPTY: stack.enter_context(fresh_site())}
        if "million" in runs or "paired" in runs:
            sites[FULL] = stack.enter_context(fresh_site())
            add_games(sites[FULL], 1_000_000)
        if "eager" in runs:
            eager(sites)
        if "human" in runs:
            for name, server in sites.items():
                human(name, server)
        if "paired" in runs:
            paired(sites)


if __name__ == "__main__":
    main(sys.argv[1:] or ["eager", "human", "million", "paired"])
