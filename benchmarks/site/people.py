"""The visitors of the load test. `benchmarks.site.load` runs them."""

import time
from collections import defaultdict, deque
from itertools import count
from urllib.parse import urlsplit

from locust import User, task

from tests.support.visitor import Page

from .tab import Tab

THINKING_SECONDS = (4.0, 10.0)
"""From one sowing to the next: watching both sides' seeds travel, and then choosing."""
_invitations: defaultdict[object, deque[str]] = defaultdict(deque)
_seeds = count()


class Person(User):  # type: ignore[misc]
    abstract = True

    def on_start(self) -> None:
        self.tab = Tab(urlsplit(self.host).port or 80, next(_seeds), self.report)

    def on_stop(self) -> None:
        self.tab.hang_up()

    def report(self, name: str, seconds: float, page: Page) -> None:
        self.environment.events.request.fire(
            request_type="HTTP",
            name=name,
            response_time=1000 * seconds,
            response_length=page.bytes_sent,
            exception=RuntimeError(page.status) if page.status >= 400 else None,
        )

    def think(self) -> None:
        time.sleep(self.tab.rng.uniform(*THINKING_SECONDS))


class Eager(Person):
    """Plays Normal without pause."""

    @task
    def visit(self) -> None:
        self.tab.challenge("normal")
        page = self.tab.open("/")
        while True:
            page = self.tab.play("/", page)


class Casual(Person):
    """Plays the computer, and reviews one game in three."""

    weight = 6

    @task
    def visit(self) -> None:
        page = self.tab.play("/", self.tab.open("/"), self.think)
        if self.tab.rng.random() < 1 / 3:
            path = f"/review/{page.state['game']}/"
            self.tab.review(path)
            for at in range(8):
                self.think()
                self.tab.fetch("review", f"{path}?at={at}")
            self.tab.open("/me/", "my games")


class Daily(Person):
    weight = 2

    @task
    def visit(self) -> None:
        self.tab.await_proof(self.tab.play("/daily/", self.tab.open("/daily/"), self.think))
        self.tab.open("/daily/results/", "results")
        self.think()


class Friend(Person):
    """Invites or joins."""

    weight = 2

    @task
    def visit(self) -> None:
        tab = self.tab
        if invitations := _invitations[self.environment]:
            link = invitations.popleft()
            page = tab.send("join", link, tab.open(link).state | {"action": "join"})
            if "HX-Refresh" in page.headers:
                page = tab.open(link)
        else:
            tab.open("/friend/")
            link = tab.send("invite", "/friend/", {"seeds": "4", "first": "s"}).headers["Location"]
            page = tab.open(link)
            invitations.append(link)
        while not page.is_over:
            if page.pits:
                sow_at = time.monotonic() + tab.rng.uniform(*THINKING_SECONDS)
                while (left := sow_at - time.monotonic()) > 0:
                    page = tab.await_friend(link, page, left)
                page = tab.send("sowing", link, page.next_step(tab.rng))
            else:
                page = tab.await_friend(link, page, 60)
