"""What a start, a first visit and a sowing cost."""

import re
import time
from itertools import compress

from playwright.sync_api import Browser, sync_playwright

from benchmarks.timing import spread, timed
from tests.support.server import Server, fresh_site
from tests.support.visitor import Visitor

from . import chromium

_FIRST_MOVEMENT = """() => new Promise((resolve) => {
  const began = performance.now();
  document.querySelector("button[name=pit]").click();
  const look = () => document.querySelector(".hand i")?.getAnimations().length
    ? resolve(performance.now() - began) : requestAnimationFrame(look);
  requestAnimationFrame(look);
})"""


def sowings(server: Server) -> None:
    visitor = Visitor(server.port)
    seconds: list[float] = []
    sizes = []
    page = visitor.get("/")
    were_sowings = []
    while len(seconds) < 2000:
        data = page.next_step(visitor.rng)
        began = time.perf_counter()
        page = visitor.post("/", data)
        were_sowings.append("pit" in data)
        if "pit" in data:
            seconds.append(time.perf_counter() - began)
            sizes.append(page.bytes_sent)
    print(f"A sowing, over HTTP: {spread(seconds)}; at most {max(sizes):,} bytes compressed")
    logged = compress(re.findall(r"POST / 200 (\d+) ms", server.log.read_text()), were_sowings)
    print(f"  inside the server, by its log: {spread([int(ms) / 1000 for ms in logged])}")


def first_visit(browser: Browser, server: Server) -> None:
    page = browser.new_page()
    sizes: list[int] = []
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.goto(server.url, wait_until="networkidle")
    print(f"A first visit: {sum(sizes) / 1000:.1f} KB in {len(sizes)} requests, with headers")
    slow = {"offline": False, "latency": 2000, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)
    print(f"With 2 s of latency, seeds move after {page.evaluate(_FIRST_MOVEMENT):.0f} ms")
    page.close()


def main() -> None:
    with fresh_site() as server, sync_playwright() as playwright:
        server.kill()
        print(f"A later start: {timed(server.start):.1f} s")
        sowings(server)
        browser = playwright.chromium.launch(**chromium.OPTIONS)
        first_visit(browser, server)


if __name__ == "__main__":
    main()
