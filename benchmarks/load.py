"""Locust against the real server on loopback. Name runs to choose them: eager, human, million."""

import csv
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from games.data_dir import PROJECT_ROOT

from .server import Server
from .site import add_games, fresh_site

EAGER_SECONDS, HUMAN_SECONDS = 30, 300


def swarm(server: Server, users: int, seconds: int, *kinds: str) -> float:
    """Print what Locust measured, and the workers' memory each minute. Return the rate."""
    command = [sys.executable, "-m", "locust", "-f", str(Path(__file__).with_name("locustfile.py"))]
    command += [
        "--headless",
        "--only-summary",
        "--host",
        server.url,
        "--csv",
        f"{server.folder}/run",
    ]
    command += ["-u", str(users), "-r", "20", "-t", str(seconds), *kinds]
    memory, spent = [], _processor_seconds(server)
    with (server.folder / "locust.log").open("w") as log:
        locust = subprocess.Popen(command, cwd=PROJECT_ROOT, stdout=log, stderr=log)
        while locust.poll() is None:
            with suppress(subprocess.TimeoutExpired):
                locust.wait(60)
            memory.append(sum(server.private_megabytes()))
    with (server.folder / "run_stats.csv").open() as file:
        rows = list(csv.DictReader(file))
    print(f"{users} x {'/'.join(kinds)}: workers' private MB by the minute {memory}")
    for row in rows:
        times = f"p50 {row['50%']:>4} ms  p95 {row['95%']:>4} ms"
        rate = float(row["Requests/s"])
        print(f"  {row['Name']:12}{rate:7.1f}/s  {times}  failed {row['Failure Count']}")
    each = (_processor_seconds(server) - spent) / int(rows[-1]["Request Count"])
    print(f"  the workers' processor time: {each * 1000:.1f} ms a request", flush=True)
    print((server.folder / "run_failures.csv").read_text().partition("\n")[2], end="")
    return float(rows[-1]["Requests/s"])


def _processor_seconds(server: Server) -> float:
    reports = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2] for pid in server.workers())
    ticks = sum(int(ticks) for report in reports for ticks in report.split()[11:13])
    return ticks / os.sysconf("SC_CLK_TCK")


def main(runs: list[str]) -> None:
    for stored in [0, 1_000_000] if "million" in runs else [0]:
        print(f"With {stored:,} stored games")
        with fresh_site() as server:
            if stored:
                add_games(server, stored)
            if "eager" in runs:
                rate = swarm(server, 16, EAGER_SECONDS, "Eager")
                if not stored:
                    with fresh_site(DJANGO_SETTINGS_MODULE="benchmarks.bare") as yardstick:
                        bare_rate = swarm(yardstick, 16, EAGER_SECONDS, "Bare")
                    print(f"The site runs at {rate / bare_rate:.0%} of the bare view's rate.")
            if "human" in runs:
                swarm(server, 500, HUMAN_SECONDS, "Casual", "Daily", "Friend")


if __name__ == "__main__":
    main(sys.argv[1:] or ["eager", "human", "million"])
