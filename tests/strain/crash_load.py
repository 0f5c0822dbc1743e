"""People who go on playing while the server is killed, and remember what it acknowledged."""

import json
import time
from collections.abc import Callable, Iterator
from http.client import HTTPException

from games.engine import Position, replay
from tests.support.visitor import Page, Visitor

PATIENCE_SECONDS = 180
_CHOICES = {"opponent": "computer", "level": "normal", "seeds": "3", "first": "you"}
_MOST_AWAITED = 12

Fact = tuple[str, ...]
"""Its kind comes first."""


class Player(Visitor):
    """Like the site's pages, it sends a request again until an answer comes."""

    def __init__(self, port: int, seed: int) -> None:
        super().__init__(port, seed=seed)
        self.acknowledged: set[Fact] = set()
        self.awaited: set[str] = set()
        """The addresses of the searches and reviews that it has asked for."""
        self.errors: list[str] = []
        self.unanswered = 0

    def _ask(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Page:
        ends = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < ends:
            try:
                page = super()._ask(method, path, body, headers)
            except (OSError, HTTPException) as error:
                self.unanswered += not isinstance(error, ConnectionRefusedError)
            else:
                if page.status < 429:
                    return page
                if page.status >= 500:
                    self.errors.append(f"{method} {path} answered {page.status}")
            time.sleep(0.1)
        raise TimeoutError(f"{method} {path} was never answered")

    def note(self, kind: str, page: Page) -> Page:
        if page.state["seen"] not in ("", "0"):
            self.acknowledged.add((kind, page.state["game"], page.state["seen"], page.position))
        if page.is_over:
            self.acknowledged.add(("result", page.state["game"]))
        return page

    def has_answer(self, path: str) -> bool:
        if path.startswith("/review/"):
            return (page := self.post(path, {})).status == 200 and not page.text.strip()
        if (page := self.get(path)).status != 204:
            raise RuntimeError(f"{path} answered {page.status}")
        return "HX-Trigger" in page.headers

    def stored(self) -> set[Fact]:
        """Read the facts from the player's own export."""
        data = json.loads(self.get("/me/export/").text)
        facts: set[Fact] = {("puzzle", str(tried["puzzle"])) for tried in data["puzzle_attempts"]}
        for game in data["games"]:
            sowings = replay(Position.parse(game["start"]), game["sowings"])
            kind = f"{game['kind']} board"
            key = game["key"]
            facts |= {(kind, key, str(n), str(sowing.after)) for n, sowing in enumerate(sowings, 1)}
            marks = {"seat": True, "result": game["winner"], "hint": game["used_hints"]}
            facts |= {(mark, key) for mark, is_so in marks.items() if is_so}
        return facts


Role = Callable[[Callable[[], Player]], Iterator[None]]
"""It is given a source of new players, and yields wherever it may pause or be stopped."""


def _play(player: Player, kind: str, path: str, hints: float = 0) -> Iterator[None]:
    page = player.get(path)
    while not page.is_over:
        if page.pits and player.rng.random() < hints:
            page = player.post("/hint/", page.state | {"action": "hint"})
            if "★ Hint" in page.text:
                player.acknowledged.add(("hint", page.state["game"]))
        page = player.note(kind, player.step(path, page))
        yield


def against_the_computer(new: Callable[[], Player]) -> Iterator[None]:
    (player := new()).submit("/new/", **_CHOICES)
    yield from _play(player, "computer board", "/", hints=0.4)


def with_a_review(new: Callable[[], Player]) -> Iterator[None]:
    (player := new()).submit("/new/", **_CHOICES)
    yield from _play(player, "computer board", "/")
    player.awaited.add(work := f"/review/{player.get('/').state['game']}/work/")
    while not player.has_answer(work):
        yield


def the_daily(new: Callable[[], Player]) -> Iterator[None]:
    yield from _play(new(), "daily board", "/daily/")


def with_a_friend(new: Callable[[], Player]) -> Iterator[None]:
    host = new()
    guest = new()
    link = host.submit("/friend/", seeds="3", first="s").headers["Location"]
    guest.acknowledged.add(("seat", guest.submit(link, action="join").state["game"]))
    while not (page := host.get(link)).is_over:
        mover, page = (host, page) if page.pits else (guest, guest.get(link))
        mover.note("friend board", mover.step(link, page))
        yield


def puzzles(new: Callable[[], Player]) -> Iterator[None]:
    player = new()
    for number in player.rng.sample(range(1, 1000), 20):
        if player.submit(f"/puzzles/{number}/", answer="1").status == 200:
            player.acknowledged.add(("puzzle", str(number)))
        yield


def analyses(new: Callable[[], Player]) -> Iterator[None]:
    """Keep the search workers busy with positions that no request can prove."""
    player = new()
    waiting: list[str] = []
    while True:
        if len(waiting) < _MOST_AWAITED:
            pits = player.rng.choices(range(6), k=30)
            counts = [1 + pits.count(pit) for pit in range(6)]
            position = ",".join(map(str, [*counts, 0, *counts, 0, "s"]))
            waiting.append(f"/analysis/progress/?position={position}&exact=0")
            player.awaited.add(waiting[-1])
        if not player.has_answer(path := waiting.pop(0)):
            waiting.append(path)
        yield


ROLES: list[Role] = [
    against_the_computer,
    with_a_review,
    the_daily,
    with_a_friend,
    puzzles,
    analyses,
]
