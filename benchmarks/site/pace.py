"""How long a player watches in a game against Normal: from each tap until a pit can be pressed."""

import asyncio
import random
import statistics
import sys
from collections.abc import Callable

from playwright.async_api import Browser, async_playwright

from games.ai import choose_pit
from games.engine import Position
from tests.support.server import fresh_site

from . import chromium

Chooser = Callable[[Position, random.Random], int]

GAMES = 6
# The pages mostly wait, but too many would drop frames and lengthen the games.
PAGES_AT_ONCE = {"normal": 2, "slow": 6}

_WATCH = """(pit) => new Promise((resolve) => {
  const table = document.getElementById("table"), began = performance.now();
  table.addEventListener("table:idle", () => {
    const { awaitsComputer, position } = table.firstElementChild.dataset;
    if (awaitsComputer === undefined) resolve([position, (performance.now() - began) / 1000]);
  });
  table.querySelector(`[name=pit][value="${pit}"]`).click();
})"""


def takes_free_turns(position: Position, rng: random.Random) -> int:
    pits = position.legal_pits()
    return rng.choice([pit for pit in pits if position.sow(pit).goes_again] or pits)


def as_strong_as_normal(position: Position, rng: random.Random) -> int:
    return choose_pit(position, "normal", rng)


async def watch_game(browser: Browser, url: str, speed: str, choose: Chooser, seed: int) -> float:
    """The seed fixes the player's choices. The server draws its own among equally good pits."""
    async with await browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = await context.new_page()
        await page.goto(f"{url}/settings/")
        for name, value in {"level": "normal", "speed": speed}.items():
            await page.check(f"[name={name}][value={value}]")
        await page.get_by_role("button", name="Save").click()
        await page.wait_for_selector(".scripted #board")
        position = Position.start()
        rng = random.Random(seed)
        watched = 0.0
        while not position.is_over:
            notation, seconds = await page.evaluate(_WATCH, choose(position, rng))
            position = Position.parse(notation)
            watched = watched + seconds
        return watched


async def measure(url: str, speeds: list[str]) -> None:
    pages = {speed: asyncio.Semaphore(PAGES_AT_ONCE.get(speed, 2)) for speed in speeds}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**chromium.OPTIONS)

        async def in_turn(speed: str, choose: Chooser, seed: int) -> float:
            async with pages[speed]:
                return await watch_game(browser, url, speed, choose, seed)

        for speed in speeds:
            for choose in (takes_free_turns, as_strong_as_normal):
                games = await asyncio.gather(*(in_turn(speed, choose, n) for n in range(GAMES)))
                print(
                    f"{speed}, {choose.__name__.replace('_', ' ')}: "
                    f"median {statistics.median(games):.1f} s, "
                    f"mean {statistics.mean(games):.1f} s, "
                    f"worst {max(games):.1f} s (of {GAMES})",
                    flush=True,
                )


def main() -> None:
    with fresh_site() as server:
        asyncio.run(measure(server.url, sys.argv[1:] or ["normal", "slow"]))


if __name__ == "__main__":
    main()
