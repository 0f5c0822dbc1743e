"""The states in which actions are offered, reached by playing."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import partial
from typing import Self
from unittest.mock import patch

from daily import clock
from games.playing import computer
from tests.strain.racing.browser import Browser
from tests.support import workers
from tests.support.push import Reader

CHOICES = {"opponent": "computer", "level": "sleepy", "seeds": "3", "first": "you"}
SURE_WIN = {"position": "1,1,0,0,0,1,25,1,1,1,1,1,1,14,s", "side": "s", "level": "easy"}
"""Pit 6 earns a free turn, and pit 1 then ends it."""
INVITATION = {"seeds": "3", "first": "s"}
SUBSCRIPTION = Reader().subscription("https://fcm.googleapis.com/unused")
"""Nothing is sent to it: only a server runs a sender, and races have none."""


@dataclass
class Cast:
    """`me` is in every race. `other` and `tablet` are the same person's, not yet restored.

    Only `other` has a code from the start, as a player with a code is never merged into another.
    """

    me: Browser = field(default_factory=Browser)
    other: Browser = field(default_factory=Browser)
    tablet: Browser = field(default_factory=Browser)
    friend: Browser = field(default_factory=Browser)
    stranger: Browser = field(default_factory=Browser)
    names: dict[str, str] = field(default_factory=dict)
    """The keys, links and codes that actions name."""
    daily_steps: dict[int, list[dict[str, str]]] = field(default_factory=dict)
    """A whole game on the board of so many days ago."""

    def copy(self) -> Self:
        browsers = self.me, self.other, self.tablet, self.friend, self.stranger
        me, other, tablet, friend, stranger = (browser.tab() for browser in browsers)
        return type(self)(me, other, tablet, friend, stranger, dict(self.names), self.daily_steps)


def _day(days_ago: int) -> date:
    return clock.today() - timedelta(days=days_ago)


def _finish_daily(player: Browser, days_ago: int) -> list[dict[str, str]]:
    steps = []
    with patch.object(clock, "today", return_value=_day(days_ago)):
        page = player.get("/daily/")
        while not page.is_over:
            sent = page.next_step(player.rng)
            steps.append({name: sent.get(name, "") for name in ("pit", "action")})
            page = player.post("/daily/", sent)
    return steps


def _new_code(player: Browser) -> str:
    return player.submit("/me/code/").find(r"<p>((?:\w{4}-){4}\w{4})</p>")


def opening() -> Cast:
    """Each device has games, days and a puzzle, so that a merge has much to settle."""
    cast = Cast()
    me = cast.me
    names = cast.names
    names["other_code"] = _new_code(cast.other)
    for player in (me, cast.other, cast.tablet, cast.friend):
        player.submit("/puzzles/1/", answer="1")
    me.post("/analysis/play/", SURE_WIN)
    me.submit("/", pit="6")
    names["finished"] = me.submit("/", action="finish").state["game"]
    me.post(f"/review/{names['finished']}/work/", {})
    workers.run_all()
    me.post("/analysis/play/", SURE_WIN | {"level": "eager"})
    names["put_aside"] = me.get("/").state["game"]
    for player in (me, cast.other, cast.tablet):
        player.post("/analysis/play/", SURE_WIN)
        player.submit("/", pit="6")
    names["current"] = me.get("/").state["game"]
    names["owner"] = me.get("/").find(r'data-owners="(\w+)')
    _finish_daily(me, 2)
    cast.daily_steps = {1: _finish_daily(cast.other, 1), 0: _finish_daily(cast.friend, 0)}
    names["yesterday"] = str(_day(1))
    return cast


def _newcomer(cast: Cast) -> None:
    cast.me = Browser()
    cast.me.get("/")


def _with_a_code(cast: Cast) -> None:
    cast.names["my_code"] = _new_code(cast.me)
    _finish_daily(cast.tablet, 1)


def _won(cast: Cast) -> None:
    cast.me.submit("/new/", **CHOICES)
    while "next_rung" not in cast.me.finish("/").text:
        cast.me.submit("/", action="new")


def _daily(cast: Cast, days_ago: int, steps: int | None) -> None:
    with patch.object(clock, "today", return_value=_day(days_ago)):
        page = cast.me.get("/daily/")
        for step in cast.daily_steps[days_ago][:steps]:
            page = cast.me.post("/daily/", page.state | step)
    for name, value in cast.daily_steps[days_ago][steps or 0].items():
        cast.names[f"{name}_{days_ago}"] = value


def _computers_turn(cast: Cast, path: str) -> None:
    """As if the computer were too slow to reply in the sowing's own answer."""
    with patch.object(computer, "quick_pits", return_value=[]):
        while "data-awaits-computer" not in (page := cast.me.get(path)).text:
            cast.me.submit(path, pit=page.pits[0])


def _practice(cast: Cast) -> None:
    """It is one's turn, with a sowing to undo."""
    page = cast.me.submit(path := "/daily/2026-01-01/", pit="1")
    while not page.pits:
        page = cast.me.step(path, page)
    cast.names["practice_pit"] = page.pits[0]


def _invite(cast: Cast, host: Browser) -> str:
    cast.names["match"] = host.submit("/friend/", **INVITATION).headers["Location"]
    return cast.names["match"]


def _match(cast: Cast, *steps: tuple[str, str]) -> None:
    link = _invite(cast, cast.me)
    for who, action in [("friend", "join"), *steps]:
        getattr(cast, who).submit(link, action=action)


def _sown(cast: Cast) -> None:
    _match(cast)
    cast.me.submit(cast.names["match"], pit="1")


def _asked(cast: Cast) -> None:
    _sown(cast)
    cast.me.submit(cast.names["match"], action="ask_take_back")


def _removed(cast: Cast) -> None:
    _match(cast)
    cast.me.submit(f"{cast.names['match']}remove/")


def _group(cast: Cast, keeper: str, *members: str) -> None:
    maker = getattr(cast, keeper)
    names = cast.names
    names["group"] = maker.submit("/groups/", group_name="Club", name=keeper).headers["Location"]
    names["group_link"] = maker.get(names["group"]).find(r"(/groups/join/\w+/)")
    for member in members:
        getattr(cast, member).submit(names["group_link"], name=member)
    names["member"] = maker.get(f"{names['group']}settings/").find(r'<option value="(\d+)"')


def _lobby(cast: Cast) -> None:
    _group(cast, "me", "friend", "other")
    group = cast.names["group"]
    cast.names["desk"] = cast.me.post(f"{group}tournament/", {}).headers["Location"]
    for entrant in (cast.me, cast.friend):
        entrant.get(f"{group}play/")


def _round(cast: Cast) -> None:
    _lobby(cast)
    start = {"action": "start", "clock": "15+5", "rules": "no-capture"}
    # I move first, where a lot would decide.
    with patch("groups.tournaments.pairing._History.seated", lambda _, *both: both[:2]):
        cast.me.post(cast.names["desk"], start)
    choices = cast.me.get(f"{cast.names['desk']}corrections/")
    cast.names["pairing"] = choices.find(r'name="result".*?<option value="(\d+):')
    cast.names["entrant"] = choices.find(r'name="entrant".*?<option value="(\d+)"')


SCENES: dict[str, Callable[[Cast], object]] = {
    "newcomer: unknown": _newcomer,
    "code: made": _with_a_code,
    "game: my turn": lambda cast: None,
    "game: its turn": partial(_computers_turn, path="/"),
    "game: over": _won,
    "today: not begun": partial(_daily, days_ago=0, steps=0),
    "today: its turn": partial(_computers_turn, path="/daily/"),
    "today: last move": partial(_daily, days_ago=0, steps=-1),
    "today: over": partial(_daily, days_ago=0, steps=None),
    "yesterday: last move": partial(_daily, days_ago=1, steps=-1),
    "practice: my turn": _practice,
    "match: inviting": lambda cast: _invite(cast, cast.me),
    "match: invited": lambda cast: _invite(cast, cast.friend),
    "match: my turn": _match,
    "match: sown": _sown,
    "match: asked": _asked,
    "match: removed": _removed,
    "match: over": lambda cast: _match(cast, ("friend", "resign")),
    "match: offered": lambda cast: _match(cast, ("friend", "resign"), ("friend", "rematch")),
    "push: on": lambda cast: cast.me.post("/notifications/on/", SUBSCRIPTION),
    "group: keeping": lambda cast: _group(cast, "me", "friend"),
    "group: lobby": _lobby,
    "group: playing": _round,
    "group: invited": lambda cast: _group(cast, "friend", "other"),
}
"""Each is a thing and its state. Two things can be set up together, but not two states of one."""
