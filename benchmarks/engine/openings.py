"""Solving the hard openings, against another commit: by default, the last release.

Each side has its default tables, a new default searcher for each position, and no book.
"""

import csv
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.checkout import LAST_RELEASE, checked_out
from games.data_dir import PROJECT_ROOT
from games.engine import parse_pits

_WORKER = Path(__file__).with_name("openings_worker.py")


@contextmanager
def worker(name: str, root: Path) -> Iterator[subprocess.Popen[str]]:
    """Start a process on the code in `root`, and wait until it has built its tables."""
    with TemporaryDirectory() as data:
        settings = {"PYTHONPATH": str(root), "MANCALA_DATA_DIR": data, "MANCALA_TABLE_SEEDS": ""}
        # -P keeps the worker's own folder off the path.
        with subprocess.Popen(
            [sys.executable, "-P", _WORKER],
            env=os.environ | settings,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        ) as process:
            built = answer(process)
            size = built["size"] / 1e6
            seconds = built["seconds"]
            print(
                f"{name}: {built['seeds']}-seed tables of {size:.0f} MB, built in {seconds:.1f} s"
            )
            print(f"  with at most {built['memory'] / 1e6:.0f} MB of memory", flush=True)
            yield process


def answer(process: subprocess.Popen[str]) -> Any:
    assert process.stdout
    return json.loads(process.stdout.readline())


def solve(process: subprocess.Popen[str], case: dict[str, str]) -> Any:
    print(case["position"], file=process.stdin, flush=True)
    found = answer(process)
    if (found["value"], tuple(found["best"])) != (int(case["value"]), parse_pits(case["best"])):
        sys.exit(f"{case['position']} is solved wrongly.")
    return found


def main(commit: str = LAST_RELEASE) -> None:
    with (PROJECT_ROOT / "tests/data/hard-openings.tsv").open() as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    with (
        checked_out(commit) as root,
        worker("This code", PROJECT_ROOT) as ours,
        worker(commit, root) as theirs,
    ):
        sides = {"This code": ours, commit: theirs}
        results: dict[str, list[Any]] = {name: [] for name in sides}
        # They take turns, so that a machine whose speed drifts treats both alike.
        for case in cases:
            for name, process in sides.items():
                results[name].append(solve(process, case))
    seconds = {name: sum(one["seconds"] for one in found) for name, found in results.items()}
    for name, found in results.items():
        nodes = sum(one["nodes"] for one in found)
        print(f"{name}: {seconds[name]:.1f} s of processor time, {nodes:,} nodes")
    now, then = seconds.values()
    print(f"The hard openings take {now / then:.2f} times as long")


if __name__ == "__main__":
    main(*sys.argv[1:])
