"""Proving a year of Daily Boards, and the results page on a full database."""

import sys
import time
from datetime import UTC, datetime, timedelta

from benchmarks.timing import spread, timed
from daily.boards import LAUNCH, position_for
from games import ai
from games.ai.levels.daily_opponent import best_against
from tests.support.server import fresh_site
from tests.support.visitor import Visitor

from .rows import add_scores


def prove(days: int) -> None:
    ai.warm_up()
    seconds = []
    bests = []
    for day in range(days):
        began = time.perf_counter()
        bests.append(best_against(position_for(LAUNCH + timedelta(days=day))).score)
        seconds.append(time.perf_counter() - began)
    print(f"Proving the best: {spread(seconds)}; bests from {min(bests)} to {max(bests)}")


def results_page() -> None:
    with fresh_site() as server:
        visitor = Visitor(server.port)
        today = datetime.now(UTC).date()
        days = [today - timedelta(days=back) for back in range(10)]
        for day in days:
            while "Working out" in visitor.get(f"/daily/results/{day}/").text:
                time.sleep(0.3)
        add_scores(server, days, 100_000)
        visitor.finish("/daily/")
        if "of 100,001" not in visitor.get("/daily/results/").text:
            sys.exit("The results page does not count every score.")
        seconds = [timed(lambda: visitor.get("/daily/results/")) for _ in range(200)]
    print(f"Results, with 100,000 scores that day and a million in all: {spread(seconds)}")


if __name__ == "__main__":
    prove(int(sys.argv[1]) if sys.argv[1:] else 365)
    results_page()
