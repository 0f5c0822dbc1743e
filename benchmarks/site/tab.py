"""A visitor who asks all that a browser's tab asks, of this code or of the last release.

The markup tells the two apart. A part with `data-live` waits for news, and any other polls.
"""

import re
import time
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException, HTTPResponse
from queue import Empty, Queue
from threading import Thread

from tests.support.stream import Stream
from tests.support.visitor import Page, Visitor

Report = Callable[[str, float, Page], object]
"""Is told a request's name, its seconds and its answer."""

# As in static/js/live.js, and in the last release's scripts.
_SECONDS_WITHOUT_NEWS = {"game": 60, "searches": 5}
_COMPANY_SECONDS = 30
_POLL_SECONDS = 1.0
_THINKING_SECONDS = 0.7


class Tab(Visitor):
    def __init__(self, port: int, seed: int = 0, report: Report = lambda *told: None) -> None:
        super().__init__(port, seed=seed)
        self.report = report
        self.is_closed = False
        self._connection = self.connect(port)
        self._cached: set[str] = set()
        self._asked_at_the_end: list[str] = []
        self._company: tuple[str, dict[str, str]] | None = None
        self._company_is_due = 0.0
        self._stream: Stream | None = None
        self._news: Queue[str] = Queue()

    def open(self, path: str, name: str = "page") -> Page:
        """Go to a page, and load those of its files that are not cached."""
        self.leave()
        page = self._timed(name, lambda: self.get(path))
        self._load(re.findall(r'(?:src|href)="(/static/[^"#]*)', page.text))
        worker = page.find('data-worker="(.*?)"')
        if worker and worker not in self._cached:
            self._cached.add(worker)
            self._load(re.findall('"(/(?:static|offline)/.*?)"', self.fetch("worker", worker).text))
        self._asked_at_the_end = re.findall(r'hx-get="([^"]*)" hx-trigger="game-over', page.markup)
        if "data-live=" in page.text:
            self._listen(page)
        if address := page.find('data-live="company" hx-post="(.*?)"'):
            self._company = address, {"page": page.hidden_fields["page"]}
            self._keep_company()
        return page

    def fetch(self, name: str, path: str) -> Page:
        return self._timed(name, lambda: self.get_part(path))

    def send(self, name: str, path: str, data: dict[str, str]) -> Page:
        return self._timed(name, lambda: self.post(path, data))

    def challenge(self, level: str) -> None:
        self.submit("/new/", opponent="computer", level=level, seeds="4", first="you")

    def play(self, path: str, page: Page, think: Callable[[], object] = lambda: None) -> Page:
        """Play the computer to the end. If the page's game is over, begin another first."""
        while True:
            data = page.next_step(self.rng)
            if "pit" in data:
                think()
            page = self.await_reply(path, self.send(data.get("action", "sowing"), path, data))
            if page.is_over:
                for address in self._asked_at_the_end:
                    self.fetch("ending", address)
                return page

    def await_reply(self, path: str, page: Page) -> Page:
        while "data-awaits-computer" in page.text:
            version = page.state["version"]
            if 'data-live="searches"' in page.text:
                self.wait(page)
            page = self.send("reply", path, page.state | {"action": "reply"})
            if page.state["version"] == version and 'data-live="searches"' not in page.text:
                time.sleep(_THINKING_SECONDS)
        return page

    def await_friend(self, link: str, page: Page, seconds: float) -> Page:
        """Wait for news or the next poll, but no longer than this, and return the board."""
        if not self.wait(page, "game", seconds):
            return page
        polled = self.fetch("poll", f"{link}poll/?version={page.state['version']}")
        return page if polled.status == 204 else polled

    def await_proof(self, page: Page) -> None:
        """Follow a hint, an analysis or a daily's result for as long as it is being proven."""
        watching = r'hx-get="([^"]*)" (?:data-live="searches"|hx-trigger="every)'
        while (address := page.find(watching)) and not self.is_closed:
            self.wait(page)
            answer = self.fetch("proof", address)
            if "HX-Trigger" in answer.headers:
                return
            page = answer if answer.text.strip() else page

    def hint(self) -> Page:
        form = self.get("/").state | {"action": "hint"}
        while 'class="proving"' in (page := self.send("hint", "/hint/", form)).text:
            self.await_proof(page)
        return page

    def review(self, path: str) -> Page:
        """Open a review, and return it once it is whole."""
        shown = self.open(path, "review")
        done = shown.hidden_fields.get("done")
        while done and not self.is_closed:
            progress = self.send("review work", f"{path}work/", {"done": done})
            if "HX-Trigger" in progress.headers:
                shown = self.fetch("review", path)
            if done := progress.hidden_fields.get("done"):
                self.wait(progress)
        return shown

    def wait(self, page: Page, kind: str = "searches", at_most: float = 60) -> bool:
        """Wait until the page would ask again, and return whether that came in time."""
        if f'data-live="{kind}"' not in page.text:
            seconds = int(page.find(r'hx-trigger="every (\d+)ms') or 0) / 1000 or _POLL_SECONDS
            time.sleep(min(seconds, at_most))
            return seconds <= at_most
        if self._listen(page):
            return True
        seconds = _SECONDS_WITHOUT_NEWS[kind]
        ends = time.monotonic() + min(seconds, at_most)
        if time.monotonic() > self._company_is_due:
            self._keep_company()
        with suppress(Empty):
            while True:
                news = self._news.get(timeout=max(ends - time.monotonic(), 0))
                told, _, about = news.partition(" ")
                if told == "company":
                    self._keep_company()
                if told == kind and (kind != "game" or int(about) > int(page.state["version"])):
                    return True
        return seconds <= at_most

    def hang_up(self) -> None:
        if self._stream:
            self._stream.hang_up()
        self._stream = None
        self._company = None

    def leave(self) -> None:
        if self._company:
            address, fields = self._company
            self.send("company", address, fields | {"action": "away"})
        self.hang_up()

    def _load(self, files: list[str]) -> None:
        for file in set(files) - self._cached:
            self.fetch("file", file)
        self._cached.update(files)

    def _keep_company(self) -> None:
        if self._company:
            self.send("company", *self._company)
            self._company_is_due = time.monotonic() + _COMPANY_SECONDS

    def _listen(self, page: Page) -> bool:
        """Return whether a stream had to be opened, after which a page asks once."""
        if self._stream:
            return False
        self._stream = Stream(self, page.state["game"] if 'data-live="game"' in page.text else "")
        self._news = Queue()
        Thread(target=_pass_on, args=[self._stream, self._news], daemon=True).start()
        if badges := page.find(r'hx-get="([^"]*)"[^>]* data-live="friends"'):
            self.fetch("badges", badges)
        return True

    def _exchange(
        self, method: str, path: str, body: str | None, headers: dict[str, str]
    ) -> tuple[HTTPResponse, bytes]:
        """Keep the connection, and open another if the server has closed it, as a browser does."""
        try:
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        except ConnectionError:
            self._connection.close()
            self._connection.request(method, path, body, headers)
            response = self._connection.getresponse()
        return response, response.read()

    def _timed(self, name: str, ask: Callable[[], Page]) -> Page:
        began = time.perf_counter()
        page = ask()
        self.report(name, time.perf_counter() - began, page)
        if page.status >= 400 and page.status != 409:
            raise RuntimeError(f"{name}: {page.status}")
        return page


def _pass_on(stream: Stream, news: Queue[str]) -> None:
    with stream, suppress(OSError, HTTPException):
        while line := stream.next_news():
            news.put(line)
