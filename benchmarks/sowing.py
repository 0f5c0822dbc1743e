"""What a sowing costs over HTTP, against another commit: by default, the first release."""

import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from games.data_dir import PROJECT_ROOT

from .site import fresh_site
from .timing import spread
from .visitor import Visitor

FIRST_RELEASE = "6f8ec54"
ROUNDS, SOWINGS_A_ROUND = 100, 20


def sow(visitor: Visitor, count: int) -> list[float]:
    """Play on against Normal, and time the player's own sowings."""
    page, seconds = visitor.get("/"), list[float]()
    while len(seconds) < count:
        data, began = page.next_step(visitor.rng), time.perf_counter()
        if (page := visitor.post("/", data)).status != 200:
            raise RuntimeError(f"{page.status}: {page.text}")
        if "pit" in data:
            seconds.append(time.perf_counter() - began)
    return seconds


def main(commit: str = FIRST_RELEASE) -> None:
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", commit], cwd=PROJECT_ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        with fresh_site() as ours, fresh_site(Path(folder)) as theirs:
            visitors = {"This code": Visitor(ours.port), commit: Visitor(theirs.port)}
            seconds: dict[str, list[float]] = {name: [] for name in visitors}
            # They take turns, so that a machine whose speed drifts treats both alike.
            for _ in range(ROUNDS):
                for name, visitor in visitors.items():
                    seconds[name] += sow(visitor, SOWINGS_A_ROUND)
    for name, times in seconds.items():
        print(f"{name:10}{spread(times)}")
    now, then = map(statistics.median, seconds.values())
    print(f"A sowing costs {now / then:.2f} times as much")


if __name__ == "__main__":
    main(*sys.argv[1:])
