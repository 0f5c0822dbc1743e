import json
from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.utils import timezone

from account import views
from daily.models import FirstTry, Tally
from games.models import Game, Player, RateCounter
from tests.support.people import Person, finish_match

pytestmark = pytest.mark.django_db


def test_my_games_are_paged_and_each_has_its_review(me, monkeypatch):
    monkeypatch.setattr(views, "GAMES_A_PAGE", 2)
    keys = []
    for _ in range(3):
        keys.append(me.finish().state["game"])
        me.act(action="new")
    assert [key in me.get("/me/").text for key in keys] == [False, True, True]
    assert f"/review/{keys[0]}/" in me.get("/me/", page=2).text
    assert me.get("/me/", page="x").status == 200


def test_every_unfinished_game_can_be_reached_and_no_list_is_endless(me, other, monkeypatch):
    monkeypatch.setattr(views, "GAMES_A_PAGE", 2)
    keys, links = [], [me.invite(first="n") for _ in range(7)]
    other.act(links[0], action="join")
    other.sow("1", links[0])
    for _ in range(3):
        keys.append(me.sow("3").state["game"])
        me.act(action="new")
    first = me.get("/me/")
    assert [key in first.text for key in keys] == [False, True, True]
    assert [link for link in links if link in first.text] == [links[0], links[-1]]
    assert 'href="?unfinished=2#unfinished"' in first.text
    later = me.get("/me/", unfinished=2, friends=4)
    assert (keys[0] in later.text, links[1] in later.text) == (True, True)
    assert later.find("<title>(.*?) ·") == "(1) Waiting for you"
    assert sum(link in me.get("/friend/").text for link in links) == 4


def test_the_download_has_my_data_and_nobody_elses(me, other):
    other.sow("1")
    me.sow("3")
    me.finish("/daily/")
    other.act(me.invite(nickname='=1+"<'), action="join", nickname="Someone")
    page = me.get("/me/export/")
    data = json.loads(page.text)
    assert [game["kind"] for game in data["games"]] == ["computer", "daily", "friend"]
    assert (data["nickname"], data["games"][0]["sowings"]) == ('=1+"<', "3")
    assert data["daily_first_tries"][0]["score"] == FirstTry.objects.get().score
    assert "Someone" not in page.text


@pytest.mark.slow
def test_deleting_leaves_the_daily_total_and_the_friends_copy(me, other):
    me.sow("3")
    me.finish("/daily/")
    done, unfinished, unused = (me.invite(nickname="Gone") for _ in range(3))
    for link in (done, unfinished):
        other.act(link, action="join")
    finish_match(me, other, done)
    (tablet := Person()).restore(code := me.new_code())
    score = FirstTry.objects.get().score

    me.get("/me/delete/")
    assert Player.objects.count() == 2
    me.post("/me/delete/", htmx=False)

    assert list(Player.objects.all()) == [other.player]
    assert not FirstTry.objects.exists()
    assert list(Tally.objects.values_list("score", "players")) == [(score, 1)]
    assert Game.objects.count() == 2
    assert "You win!" in other.get(unfinished).words
    assert other.get("/me/").words.count("Review") == 2
    assert "Gone" not in other.get(done).text
    assert other.get(unused).status == 404
    assert "Your friend has left" in other.act(done, action="rematch").words
    assert tablet.restore(code).status == 422
    assert tablet.sow("1").status == 200

    other.post("/me/delete/", htmx=False)
    assert not Game.objects.filter(kind="friend").exists()


def test_prune_removes_the_long_gone_and_never_changes_a_days_results(me, other, set_clock):
    began = timezone.now().replace(tzinfo=None)
    me.finish("/daily/")
    me.sow("3")
    other.sow("3")
    unused = other.invite()
    results = list(Tally.objects.values_list("board", "score", "players"))

    def prune_after(days):
        set_clock(began + timedelta(days=days))
        other.get()
        call_command("prune")
        return Player.objects.count(), other.get(unused).status

    assert prune_after(29) == (2, 200)
    assert not RateCounter.objects.exists()
    assert prune_after(399) == (2, 404)
    assert prune_after(402) == (1, 404)
    assert list(Game.objects.all()) == [other.game]
    assert Session.objects.count() == 1
    assert list(Tally.objects.values_list("board", "score", "players")) == results
