"""Visitors for the tests that need no browser."""

import html
import random
import re
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import polib
from django.db import connection
from django.test import Client

from games.data_dir import PROJECT_ROOT
from games.models import Game, Player
from tests.support import workers
from tests.support.visitor import Page

SETTINGS = {
    "opponent": "computer",
    "level": "eager",
    "seeds": 4,
    "first": "you",
    "speed": "normal",
    "theme": "auto",
}


@cache
def _english():
    """Every message of the source. A test holds each catalogue equal to it."""
    catalogue = polib.pofile(PROJECT_ROOT / "locale/de/LC_MESSAGES/django.po")
    return "\n".join(f"{entry.msgid}\n{entry.msgid_plural}" for entry in catalogue)


class Read(Page):
    def says(self, phrase):
        """For checking that words are absent. It fails if the site no longer has them at all."""
        assert phrase in _english(), f"No message has the words {phrase!r}."
        return phrase in self.words

    @property
    def words(self):
        """The page's text, without markup or the marks that isolate a nickname."""
        text = html.unescape(re.sub(r"</?(b|a|span)\b[^>]*>|[\u2068\u2069]", "", self.text))
        return " ".join(re.sub(r"<[^>]*>", " ", text).split())


class Person:
    def __init__(self, **client):
        self.client = Client(**client)
        self.rng = random.Random(0)

    def twin(self):
        """Another tab, or another thread, of the same browser."""
        twin = Person()
        twin.client.cookies.update(self.client.cookies)
        return twin

    @property
    def player(self):
        return Player.objects.get(pk=self.client.session["player"])

    @property
    def game(self):
        return Game.objects.get(pk=self.player.current_game_id)

    def lose_answer(self):
        """As if the last answer had never come, and with it the cookie of a new session."""
        del self.client.cookies["sessionid"]

    def form_at(self, path):
        return self.get(path).hidden_fields

    def get(self, path="/", htmx=False, **query):
        return _read(self.client.get(path, query or None, headers=_headers(htmx)))

    def post(self, path, data=None, htmx=True):
        return _read(self.client.post(path, data or {}, headers=_headers(htmx)))

    def act(self, path="/", on=None, htmx=True, **fields):
        """Post the board's form, from the page `on` or from the board as it is now."""
        return self.post(path, (on or self.get(path)).state | fields, htmx)

    def sow(self, pits, path="/"):
        """Sow each pit, letting the computer reply."""
        page = self.get(path)
        for pit in pits:
            page = self.act(path, page, pit=pit)
            if "data-awaits-computer" in page.text:
                workers.run_all()
                page = self.act(path, page, action="reply")
            assert page.status == 200, page.words
        return page

    def finish(self, path="/"):
        page = self.get(path)
        while not page.is_over:
            if "data-awaits-computer" in page.text:
                workers.run_all()
            page = self.post(path, page.next_step(self.rng))
            assert page.status == 200, page.words
        return page

    def record(self):
        """The rows of the record in My games."""
        return self.client.get("/me/").context["record"]

    def choose(self, **settings):
        return self.post("/settings/", SETTINGS | settings, htmx=False)

    def start(self, **choices):
        """Send the New game sheet, following it if it is handed on."""
        form = self.form_at("/new/") | SETTINGS | choices
        answer = self.post("/new/", form, htmx=False)
        if answer.status == 307:
            return self.post(answer.headers["Location"], form, htmx=False)
        return answer

    def play_from(self, position, level="easy"):
        self.post("/analysis/play/", {"position": position, "side": "s", "level": level})

    def invite(self, **choices):
        form = {"seeds": 4, "first": "s"} | choices
        return self.post("/friend/", form, htmx=False).headers["Location"]

    def befriend(self, guest, nickname="", **choices):
        """Begin a game by link in which this person moves first, and return its address."""
        guest.act(link := self.invite(**choices), action="join", nickname=nickname)
        return link

    def beside(self, link, page="a" * 32, **fields):
        """Post as a match's page does while it is in view."""
        return self.post(f"{link}company/", {"page": page, **fields})

    def make_group(self, group_name="Family", name="Ann"):
        """Return the group's page, and its link."""
        form = self.form_at("/groups/") | {"group_name": group_name, "name": name}
        page = self.post("/groups/", form, htmx=False).headers["Location"]
        return page, self.get(page).find(r"(/groups/join/\w+/)")

    def join(self, link, name):
        return self.post(link, {"name": name}, htmx=False)

    def new_code(self):
        form = {"replaces": self.get("/me/code/").find('name="replaces" value="(.*?)"')}
        return self.post("/me/code/", form, htmx=False).find(r"<p>((?:\w{4}-){4}\w{4})</p>")

    def restore(self, code, adds_history=True):
        """None leaves the question about this browser's history unanswered."""
        return self.post("/me/restore/", {"code": code, "adds_history": str(adds_history)}, False)

    def follow(self, answer):
        return self.get(answer.headers["Location"])


def _headers(htmx):
    return {"HX-Request": "true"} if htmx else {}


def _read(response):
    return Read(response.status_code, response.content.decode(), response.headers)


def at_once(actions):
    """Run each action in a thread of its own, all released together."""
    barrier = threading.Barrier(len(actions))

    def run(action):
        try:
            barrier.wait()
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def finish_match(host, guest, link):
    while not (page := host.get(link)).is_over:
        mover = host if page.pits else guest
        mover.sow(mover.get(link).pits[0], link)
