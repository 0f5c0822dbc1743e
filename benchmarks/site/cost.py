"""The processor time of a whole game against Normal, and of the home page, against a commit."""

import sys
from collections import Counter
from collections.abc import Callable

from benchmarks.checkout import LAST_RELEASE
from tests.support.server import Server

from .sites import both_sites, processor_seconds
from .tab import Tab

ROUNDS = 12


def five_games(tab: Tab) -> int:
    page = tab.open("/")
    for _ in range(5):
        page = tab.play("/", page)
    return 5


def fifty_visits(tab: Tab) -> int:
    """By a player who has a record, and a game under way."""
    while (page := tab.open("/")).is_over or not page.pits:
        tab.step("/", page)
    for _ in range(49):
        tab.open("/")
    return 50


def compare(
    name: str, sites: dict[str, Server], tabs: dict[str, Tab], do: Callable[[Tab], int]
) -> None:
    seconds = dict.fromkeys(sites, 0.0)
    times: Counter[str] = Counter()
    # They take turns, so that a machine whose speed drifts treats both alike.
    for _ in range(ROUNDS):
        for site, server in sites.items():
            before = processor_seconds(server)
            times[site] += do(tabs[site])
            seconds[site] += processor_seconds(server) - before
    now, then = (1000 * seconds[site] / times[site] for site in sites)
    print(f"{name}: {now:.1f} ms against {then:.1f} ms, {now / then:.2f} times", flush=True)


def main(commit: str = LAST_RELEASE) -> None:
    with both_sites(commit) as sites:
        tabs = {site: Tab(server.port) for site, server in sites.items()}
        for tab in tabs.values():
            tab.challenge("normal")
            five_games(tab)  # Templates are compiled when they are first used.
        compare("A whole game", sites, tabs, five_games)
        compare("The home page", sites, tabs, fifty_visits)


if __name__ == "__main__":
    main(*sys.argv[1:])
