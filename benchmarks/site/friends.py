"""A friend's page in Chromium, against a commit: how often it asks, and how soon a move shows."""

import sys
import time

from playwright.sync_api import Browser, sync_playwright

from benchmarks.checkout import LAST_RELEASE
from benchmarks.timing import spread
from tests.support.server import Server
from tests.support.visitor import Visitor

from . import chromium
from .sites import both_sites

MOVES = 40
IDLE_MINUTES = 2


def measure(browser: Browser, server: Server) -> None:
    host = Visitor(server.port)
    host.get("/")
    page = browser.new_page()

    def join_a_game() -> str:
        link = host.post("/friend/", {"seeds": "4", "first": "s"}).headers["Location"]
        page.goto(server.url + link)
        page.click("#join")
        page.wait_for_selector("#resign")
        return link

    seconds = []
    for _ in range(MOVES):
        link = join_a_game()
        time.sleep(0.3 + host.rng.random())
        board = host.get(link)
        began = time.perf_counter()
        host.step(link, board)
        page.wait_for_function("() => document.querySelector('.far.chosen')")
        seconds.append(time.perf_counter() - began)
    print(f"  From a friend's press until it begins to show: {spread(seconds)}", flush=True)

    join_a_game()
    page.wait_for_timeout(2000)
    asked: list[str] = []
    page.on("request", lambda request: asked.append(request.url))
    page.wait_for_timeout(IDLE_MINUTES * 60_000)
    print(f"  Requests a minute while nothing happens: {len(asked) / IDLE_MINUTES}", flush=True)
    page.close()


def main(commit: str = LAST_RELEASE) -> None:
    with both_sites(commit) as sites, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.OPTIONS)
        for name, server in sites.items():
            print(name)
            measure(browser, server)


if __name__ == "__main__":
    main(*sys.argv[1:])
