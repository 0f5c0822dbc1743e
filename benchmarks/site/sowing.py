"""What a sowing costs over HTTP, against another commit: by default, the first release."""

import statistics
import sys
import time

from benchmarks.checkout import FIRST_RELEASE, checked_out
from benchmarks.timing import spread
from tests.support.server import fresh_site
from tests.support.visitor import Visitor

ROUNDS = 100
SOWINGS_A_ROUND = 20


def sow(visitor: Visitor, count: int) -> list[float]:
    """Play on against Normal, and time the player's own sowings."""
    page = visitor.get("/")
    seconds: list[float] = []
    while len(seconds) < count:
        data = page.next_step(visitor.rng)
        began = time.perf_counter()
        if (page := visitor.post("/", data)).status != 200:
            raise RuntimeError(f"{page.status}: {page.text}")
        if "pit" in data:
            seconds.append(time.perf_counter() - began)
    return seconds


def main(commit: str = FIRST_RELEASE) -> None:
    with checked_out(commit) as root, fresh_site() as ours, fresh_site(root) as theirs:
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
