"""The visitors of the load test. `benchmarks.site.load` runs them."""

import random
import time
from collections import deque
from urllib.parse import urlencode

from locust import FastHttpUser, task

from tests.support.visitor import Page

THINKING_SECONDS = (4.0, 10.0)
"""From one sowing to the next: watching both sides' seeds travel, and then choosing."""
_invitations: deque[str] = deque()


class Person(FastHttpUser):  # type: ignore[misc]
    abstract = True
    rng = random.Random(0)

    def ask(self, name: str, path: str, data: dict[str, str] | None = None) -> Page:
        headers = {"HX-Request": "true"} if data is not None or name == "poll" else {}
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        method, body = ("GET", None) if data is None else ("POST", urlencode(data))
        with self.client.request(
            method, path, name=name, data=body, headers=headers, catch_response=True
        ) as response:
            if response.status_code == 286:
                response.success()
            return Page(response.status_code, response.text or "")

    def think(self) -> None:
        time.sleep(self.rng.uniform(*THINKING_SECONDS))

    def play(self, path: str, page: Page) -> Page:
        while True:
            data = page.next_step(self.rng)
            if "pit" in data:
                self.think()
            page = self.ask(data.get("action", "sowing"), path, data)
            if page.is_over or not page.position:
                return page


class Eager(Person):
    """Plays Normal without pause."""

    def think(self) -> None:
        pass

    @task
    def visit(self) -> None:
        page = self.ask("page", "/")
        while page.position:
            page = self.play("/", page)


class Casual(Person):
    """Plays the computer, and reviews one game in three."""

    weight = 6

    @task
    def visit(self) -> None:
        page = self.play("/", self.ask("page", "/"))
        if page.is_over and self.rng.random() < 1 / 3:
            path = f"/review/{page.state['game']}/"
            token = page.state["csrfmiddlewaretoken"]
            self.ask("review", path)
            form = {"csrfmiddlewaretoken": token}
            while pause := self.ask("review work", f"{path}work/", form).find(r"every (\d+)ms"):
                time.sleep(int(pause) / 1000)
            for at in range(8):
                self.think()
                self.ask("review", f"{path}?at={at}")
            self.ask("my games", "/me/")


class Daily(Person):
    weight = 2

    @task
    def visit(self) -> None:
        self.play("/daily/", self.ask("page", "/daily/"))
        self.ask("results", "/daily/results/")
        self.think()


class Friend(Person):
    """Invites or joins, and then polls every second."""

    weight = 2

    @task
    def visit(self) -> None:
        if _invitations:
            path = _invitations.popleft()
            page = self.ask("join", path, self.ask("page", path).state | {"action": "join"})
        else:
            form = self.ask("page", "/friend/").state | {"seeds": "4", "first": "s"}
            page = self.ask("invite", "/friend/", form)
            _invitations.append(path := page.find('data-address="(.*?)"'))
        sow_at = 0.0
        while page.position and not page.is_over:
            time.sleep(1)
            if page.pits and sow_at and time.monotonic() > sow_at:
                page = self.ask("sowing", path, page.next_step(self.rng))
                sow_at = 0
                continue
            polled = self.ask("poll", f"{path}poll/?version={page.state['version']}")
            page = page if polled.status == 204 else polled
            if page.pits and not sow_at:
                sow_at = time.monotonic() + self.rng.uniform(*THINKING_SECONDS) - 1
