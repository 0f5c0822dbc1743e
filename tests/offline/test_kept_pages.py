"""What the service worker is given to keep."""

import json

import pytest

from tests.support.people import Person

pytestmark = pytest.mark.django_db


def kept_by(person):
    worker = person.get(person.get().find('data-worker="(.*?)"'))
    return json.loads(worker.find(r"= (\{.*?\});"))


def test_the_kept_pages_hold_nothing_of_a_player(me, other):
    me.start(opponent="shared", south_name="Zoë")
    me.befriend(Person())
    kept = kept_by(me)
    assert kept == kept_by(other)
    for address in [kept["notice"], *kept["pages"].values()]:
        page = me.get(address)
        assert page.status == 200
        assert not any(word in page.text for word in ("Zoë", "csrf", "data-owners", "data-game"))


def test_they_follow_the_language_and_the_theme(me):
    me.choose(theme="dark")
    me.post("/language/", {"language": "fr"}, htmx=False)
    board = Person().get(kept_by(me)["pages"]["/"])
    assert board.find('<html (lang="fr" data-theme="dark")')
    assert me.get("/service-worker.js", theme="pink").status == 400


def test_a_worker_of_another_edition_gets_no_page(me):
    assert me.get("/offline/kept/board/", edition="old").status == 404


def test_the_manifest_has_what_a_store_shows(me):
    manifest = json.loads(me.get("/manifest.webmanifest").text)
    assert [link["url"] for link in manifest["shortcuts"]] == ["/", "/daily/"]
    assert sum(icon.get("purpose") == "maskable" for icon in manifest["icons"]) == 2
    for picture in manifest["icons"] + manifest["screenshots"]:
        assert me.client.get(picture["src"]).status_code == 200


def test_a_browser_may_keep_the_worker_only_under_todays_edition(me, monkeypatch):
    monkeypatch.setattr("offline.kept_pages.edition", lambda: "new")
    assert "edition=new" in me.get().find('data-worker="(.*?)"')
    answers = [me.get("/service-worker.js", edition=edition) for edition in ("old", "new")]
    assert [each.headers["Cache-Control"] for each in answers] == ["no-store", "max-age=3600"]
