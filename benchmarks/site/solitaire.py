"""Solitaire's simulation, and its pages at their limits."""

import sys
from functools import partial

from benchmarks.timing import percentile, timed
from solitaire.mathematics import Game, Setup
from tests.support.server import fresh_site
from tests.support.visitor import Visitor

AT_THE_LIMITS = [
    "?board=endless&move=100000",
    "?board=endless&move=100000&csv=1",
    "?board=endless&move=10^18",
    "?holes=100000&filled=5&move=100000",
    "?holes=100000&row=1000&move=100000",
    "?row=1000&move=100000",
    "discover/?move=59&guess=97&filled=300&mirror=485",
    "knott/?first=1&last=100000",
    "knott/?first=1&last=100000&csv=1",
    "schroeder/?first=1&last=315&picture=40",
    "schroeder/?first=50000&last=50000&picture=40",
    "endings/?first=1&last=1009",
    "endings/?first=99996&last=100000",
]


def main() -> None:
    short, long = (
        min(timed(partial(Game(Setup()).play, n)) for _ in range(3)) for n in (10**6, 10**7)
    )
    print(
        f"A million moves: {short:.2f} s. Ten million: {long:.2f} s, {long / short:.1f} times that."
    )
    with fresh_site() as server:
        for query in AT_THE_LIMITS:
            fetch = partial(Visitor(server.port).get, f"/solitaire/{query}")
            if fetch().status != 200:
                sys.exit(f"{query} was refused.")
            print(f"{percentile([timed(fetch) for _ in range(7)], 50) * 1000:5.0f} ms  {query}")


if __name__ == "__main__":
    main()
