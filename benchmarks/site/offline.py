"""What offline play downloads, and its computers. Parts to choose: download, speed, matches."""

import random
import re
import sys

from playwright.sync_api import Page, sync_playwright

from benchmarks.timing import spread
from games.engine import Position, Rules, format_pits
from tests.support import twin
from tests.support.matches import Player, level, margins, play, score
from tests.support.server import Server, fresh_site
from tests.support.visitor import Visitor

from . import chromium

GAMES = 200
SLOWDOWN = 4
_CHOOSE = """([game, level]) => {
  const position = reached(game);
  const began = performance.now();
  return [levels.choosePit(position, level), (performance.now() - began) / 1000];
}"""


def download(page: Page, server: Server) -> None:
    """Add up all that the server sends once the page has asked for its service worker."""
    page.goto(server.url)
    page.wait_for_function("() => navigator.serviceWorker.controller")
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    kept = page.evaluate("""async () => {
      const cache = await caches.open((await caches.keys())[0]);
      return (await cache.keys()).map(({ url }) => url);
    }""")
    worker = page.evaluate("navigator.serviceWorker.controller.scriptURL")
    extra = {*kept, worker} - {re.sub("#.*", "", address) for address in loaded}
    visitor = Visitor(server.port)
    size = sum(visitor.get(address.removeprefix(server.url)).bytes_sent for address in extra)
    print(f"For offline play: {size / 1000:.1f} KB more with gzip, in {len(extra)} requests")


def twin_of(page: Page, name: str, rules: Rules, seconds: list[float]) -> Player:
    def choose(position: Position, game: list[int], rng: random.Random) -> int:
        so_far = twin.game_of(Position.start(rules=rules), format_pits(game))
        pit, took = page.evaluate(_CHOOSE, [so_far, name])
        seconds.append(took)
        return int(pit)

    return Player(name, choose)


def speed(page: Page, server: Server) -> None:
    """It is timed on the page's own thread, as Chromium can slow no worker."""
    twin.load(page, server.url)
    tools = page.context.new_cdp_session(page)
    tools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    for rules in Rules:
        seconds: list[float] = []
        strongest = twin_of(page, "normal" if rules is Rules.OWARE else "sharp", rules, seconds)
        seed = 0
        while len(seconds) < 200:
            play(strongest, level("normal"), 4, 2, seed, rules)
            seed += 1
        print(f"{rules}, {strongest.name}, slowed {SLOWDOWN} times: {spread(seconds)}", flush=True)


def matches(page: Page, server: Server) -> None:
    twin.load(page, server.url)
    for name in ("normal", "crafty", "sharp"):
        share = score(margins(twin_of(page, name, Rules.KALAH, []), level(name), GAMES, 4, 2))
        print(f"The twin's {name} against its namesake, {GAMES} games: {share:.1%}", flush=True)


def main(*names: str) -> None:
    parts = {part.__name__: part for part in (download, speed, matches)}
    with fresh_site() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.OPTIONS)
        for name in names or parts:
            parts[name](browser.new_page(), server)


if __name__ == "__main__":
    main(*sys.argv[1:])
