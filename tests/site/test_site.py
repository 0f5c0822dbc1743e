import json
import re
from urllib.parse import urlsplit

import pytest
from django.core.management import call_command
from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from games.players import limits
from games.playing import current
from tests.support.people import Person

pytestmark = pytest.mark.django_db


def public_paths(person):
    return [
        urlsplit(url).path
        for url in re.findall("<loc>(.*?)</loc>", person.get("/sitemap.xml").text)
    ]


def test_no_migration_is_pending():
    call_command("makemigrations", "--check", "--dry-run")


def test_every_page_has_one_heading_its_own_title_and_the_strict_headers(me):
    paths = [path for path in public_paths(me) if not path.startswith("/en/")]  # These are twins.
    pages = [me.get(path) for path in [*paths, "/settings/", "/me/", "/me/restore/"]]
    titles = {(page.find('lang="(.*?)"'), page.find("<title>(.*?)</title>")) for page in pages}
    assert len(titles) == len(pages) > 12
    for page in pages:
        assert (page.status, page.text.count("<h1")) == (200, 1)
        assert page.find('name="description" content="(.+?)"')
        assert page.find('property="og:image" content="(http.+?)"')
        assert page.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert "HX-Request" in page.headers["Vary"]
        assert page.headers["Cache-Control"] == "no-store"
        assert not re.search(r" style=|<style|<script(?![^>]* src=)| on\w+=", page.text)


def test_every_link_and_file_on_the_public_pages_exists(me):
    found = {
        a for p in public_paths(me) for a in re.findall(r'(?:href|src)="(/[^"#?]*)', me.get(p).text)
    }
    icons = json.loads(me.get("/manifest.webmanifest").text)["icons"]
    for address in {*found, *(icon["src"] for icon in icons), "/robots.txt", "/favicon.ico"}:
        assert me.client.get(address, follow=True).status_code == 200, address


def test_errors_are_designed_pages_plain_words_or_json(me):
    assert "This pit is empty" in me.get("/nowhere/").words
    assert me.get("/nowhere/", htmx=True).text == "There is no page at this address."
    assert "error" in json.loads(me.get("/api/v1/nothing").text)


def test_an_error_page_has_the_chosen_theme(me):
    me.choose(theme="dark")
    for path in ("/nowhere/", "/friend/gone/", "/daily/2999-01-01/"):
        assert 'data-theme="dark"' in me.get(path).text


@pytest.mark.slow
@pytest.mark.parametrize("end", [".", ")", "%20", ").", "%C2%A0", ",", "%E2%80%9D"])
def test_a_link_opens_with_the_end_of_its_sentence_on_it(me, end):
    review = f"/review/{me.finish().state['game']}/"
    links = [invitation := me.invite(), invitation[:-1], "/daily/2026-03-01/", "/solitaire/?move=2"]
    links += [review, f"{review}?side=n", f"{review}?side=n&at=3", "/analysis/?game=36"]
    for link in links:
        plain, marked = (me.client.get(link + mark, follow=True) for mark in ("", end))
        shown = [re.search('data-address="(.*?)"', page.text)[1] for page in (plain, marked)]
        assert (marked.status_code, shown[1]) == (200, shown[0]), link
    assert me.client.get(f"/nowhere/{end}", follow=True).status_code == 404
    away = me.client.get("/", PATH_INFO="//elsewhere.example/.")
    assert not away.headers["Location"].startswith("//")


def test_a_fault_of_ours_gives_a_designed_500(monkeypatch):
    monkeypatch.setattr(current, "game_of", None)
    page = Person(raise_request_exception=False).get()
    assert (page.status, "We dropped the seeds" in page.words) == (500, True)


def test_without_cookies_the_page_says_why_the_game_cannot_be_kept():
    person = Person(enforce_csrf_checks=True)
    page = person.get()
    person.client.cookies.clear()
    assert "blocking cookies, so your game cannot be kept" in person.act(on=page, pit=1).words


def test_an_unreachable_database_gives_a_503_and_then_the_same_game(me, monkeypatch):
    page = me.sow("3")

    def away(*arguments):
        raise OperationalError("connection refused")

    with monkeypatch.context() as patched:
        patched.setattr(CursorWrapper, "execute", away)
        for failed in (me.get(), me.get("/faq/"), me.get("/healthz"), me.act(on=page, pit=6)):
            assert (failed.status, failed.headers["Retry-After"]) == (503, "5")
    assert me.get().position == page.position
    assert me.get("/healthz").text == "ok\n"


def test_a_big_request_is_refused_in_plain_words(me):
    page = me.post("/", {"pit": "1" * 40_000})
    assert (page.status, page.text) == (413, "A request may be at most 32 KB.")


@pytest.mark.slow
def test_a_classroom_meets_no_limit_but_a_flood_does(set_clock):
    set_clock("2027-01-01 12:00")
    for _ in range(40):
        pupil = Person()
        for _ in range(3):
            assert pupil.act(action="new").status == 200
    for _ in range(limits.NEW_PLAYERS.most - 40):
        limits.NEW_PLAYERS.spend("127.0.0.1")
    refused = Person().act(pit=1)
    assert (refused.status, refused.headers["Retry-After"]) == (429, "600")
    assert "too many new players" in refused.text
    assert pupil.sow("3").status == 200
    assert Person(REMOTE_ADDR="192.0.2.7").act(pit=1).status == 200


@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/", {"pit": 1}),
        ("/daily/", {"pit": 1}),
        ("/friend/", {"seeds": 4, "first": "s"}),
    ],
)
def test_every_way_to_start_a_game_is_limited(me, monkeypatch, path, fields):
    monkeypatch.setattr(limits, "NEW_GAMES", limits.Rate("new games", most=0, minutes=10))
    assert me.act(path, **fields).status == 429


def test_searches_are_limited(me, monkeypatch):
    monkeypatch.setattr(limits, "SEARCHES", limits.Rate("searches", most=0, minutes=10))
    page = me.get("/api/v1/analyse", game="1", seeds=6)
    assert (page.status, "too many searches" in json.loads(page.text)["error"]) == (429, True)


def test_crawlers_may_fetch_every_page_that_tells_them_not_to_list_it(me):
    barred = re.findall("Disallow: (.*)", me.get("/robots.txt").text)
    patterns = [re.escape(rule).replace(r"\*", ".*") for rule in barred]
    review = f"/review/{me.finish().state['game']}/?side=s"
    daily = f"/daily/review/{me.finish('/daily/').state['game']}/"
    for path in ("/me/", review, daily, me.invite(), me.make_group()[0]):
        assert 'content="noindex"' in me.get(path).text
        assert not any(re.match(pattern, path) for pattern in patterns)
    assert any(re.match(pattern, "/analysis/?game=3") for pattern in patterns)


def test_a_link_preview_names_its_own_address(me):
    path = "/solitaire/?holes=12&move=3"
    assert me.get(path).find('property="og:url" content="(.*?)"') == f"http://testserver{path}"
