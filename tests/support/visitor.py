"""A visitor without a browser: cookies, and the board's form."""

import gzip
import html
import random
import re
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from http.client import HTTPConnection, HTTPResponse
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.utils.datastructures import CaseInsensitiveMapping


@dataclass
class Page:
    status: int
    text: str
    headers: Mapping[str, str] = field(default_factory=dict)
    bytes_sent: int = 0

    @cached_property
    def markup(self) -> str:
        """The text without the templates' line breaks and indents, for patterns to match."""
        beside_tags = re.sub(r"(?<=>)\s*\n\s*|\s*\n\s*(?=[<>])", "", self.text)
        return re.sub(r"\s*\n\s*", " ", beside_tags)

    def find(self, pattern: str) -> str:
        found = re.search(pattern, self.markup)
        return html.unescape(found[1]) if found else ""

    @property
    def position(self) -> str:
        found = re.search('data-position="(.*?)"', self.text)
        return found[1] if found else ""

    @property
    def pits(self) -> list[str]:
        return re.findall(r'name="pit" value="(\d)"', self.text)

    @property
    def state(self) -> dict[str, str]:
        names = ("csrfmiddlewaretoken", "game", "version", "seen")
        return {name: self.hidden_fields.get(name, "") for name in names}

    @cached_property
    def hidden_fields(self) -> dict[str, str]:
        fields = re.findall(r'type="hidden"\s+name="(\w+)"\s+value="(.*?)"', self.text)
        return {name: html.unescape(value) for name, value in fields}

    @property
    def is_over(self) -> bool:
        return "data-is-over" in self.text

    def next_step(self, rng: random.Random) -> dict[str, str]:
        """Return what the page's script, or a player who picks at random, would post next."""
        if "data-awaits-computer" in self.text:
            return self.state | {"action": "reply"}
        return self.state | ({"pit": rng.choice(self.pits)} if self.pits else {"action": "new"})


class Visitor:
    """Given several ports, it sends each request to the next of them."""

    def __init__(self, *ports: int, seed: int = 0) -> None:
        self.ports = list(ports)
        self.rng = random.Random(seed)
        self.cookies = SimpleCookie()
        self.headers = {"Accept-Encoding": "gzip"}

    @property
    def cookie_header(self) -> str:
        return "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())

    def connect(self, port: int) -> HTTPConnection:
        return HTTPConnection("127.0.0.1", port, timeout=30)

    def get(self, path: str) -> Page:
        return self._ask("GET", path, None, {})

    def get_part(self, path: str) -> Page:
        return self._ask("GET", path, None, {"HX-Request": "true"})

    def post(self, path: str, data: dict[str, str]) -> Page:
        headers = {"Content-Type": "application/x-www-form-urlencoded", "HX-Request": "true"}
        token = self.cookies["csrftoken"].value
        return self._ask("POST", path, urlencode(data | {"csrfmiddlewaretoken": token}), headers)

    def submit(self, path: str, **fields: str) -> Page:
        """Open a page, and send its form back with these fields."""
        return self.post(path, self.get(path).hidden_fields | fields)

    def step(self, path: str, page: Page) -> Page:
        return self.post(path, page.next_step(self.rng))

    def befriend(self, guest: "Visitor") -> str:
        """Begin a game by link in which this visitor moves first, and return its address."""
        self.get("/friend/")
        link = self.post("/friend/", {"seeds": "4", "first": "s"}).headers["Location"]
        guest.submit(link, action="join")
        return link

    def finish(self, path: str) -> Page:
        page = self.get(path)
        while not page.is_over:
            if (page := self.step(path, page)).status != 200:
                raise RuntimeError(f"{page.status}: {page.text}")
        return page

    def _ask(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Page:
        self.ports.append(self.ports.pop(0))
        headers = headers | self.headers | {"Cookie": self.cookie_header}
        response, sent = self._exchange(method, path, body, headers)
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        content = gzip.decompress(sent) if response.headers["Content-Encoding"] == "gzip" else sent
        text = content.decode(errors="replace")
        return Page(
            response.status, text, CaseInsensitiveMapping(dict(response.headers)), len(sent)
        )

    def _exchange(
        self, method: str, path: str, body: str | None, headers: dict[str, str]
    ) -> tuple[HTTPResponse, bytes]:
        with closing(self.connect(self.ports[-1])) as connection:
            connection.request(method, path, body, headers)
            response = connection.getresponse()
            return response, response.read()
