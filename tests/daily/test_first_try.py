import re
from datetime import date
from functools import partial

import pytest

from daily.models import FirstTry, Tally
from games.models import Game
from tests.daily.scores import pits_that_store
from tests.support.people import at_once

pytestmark = pytest.mark.django_db

DAY = date(2027, 6, 1)
BOARD = f"/daily/{DAY}/"


@pytest.fixture(autouse=True)
def midday(set_clock):
    set_clock(f"{DAY} 12:00")


def test_the_page_says_beforehand_that_the_first_try_counts_and_looking_starts_none(me):
    assert "Your first try is the one that counts" in me.get("/daily/").words
    assert me.act(BOARD, pit=9).status == 422
    assert not FirstTry.objects.exists()


def test_22_first_and_30_in_practice_scores_22(me):
    me.sow(pits_that_store(22, DAY), BOARD)
    me.act(BOARD, action="new")
    assert "You stored 30" in me.sow(pits_that_store(30, DAY), BOARD).words
    assert list(Tally.objects.values_list("score", "players")) == [(22, 1)]
    assert "You stored 22 " in me.get("/daily/results/").words


def test_the_same_sowings_get_the_same_replies_whatever_the_settings(me, other):
    other.choose(level="easy", seeds=6, first="opponent")
    assert me.finish(BOARD).position == other.finish(BOARD).position
    assert len({game.sowings for game in Game.objects.filter(kind="daily")}) == 1


def test_a_first_try_has_no_undo_hint_restart_or_review_by_any_route(me):
    page = me.sow("1", BOARD)
    key = page.state["game"]
    assert [me.act(BOARD, action=name).status for name in ("undo", "new", "hint")] == [422] * 3
    assert [me.act("/", page, action=name).status for name in ("undo", "new")] == [409] * 2
    assert me.act("/hint/", page, action="hint").status == 409
    assert me.post(f"/resume/{key}/").status == me.get(f"/review/{key}/").status == 404
    assert me.get("/api/v1/analyse", position=page.position).status == 403
    assert me.twin().get("/daily/").position == page.position


def test_there_is_no_practice_before_the_first_try(me):
    assert me.act(BOARD, action="new").status == 422
    assert not Game.objects.exists()


def test_the_daily_leaves_the_ordinary_game_alone(me):
    ordinary = me.sow("3")
    me.finish(BOARD)
    assert me.get().position == ordinary.position


@pytest.mark.django_db(transaction=True)
def test_twenty_simultaneous_first_sowings_make_one_try(me):
    me.choose(speed="off")
    page = me.get("/daily/")
    replies = at_once([partial(me.twin().act, BOARD, page, pit=n % 6 + 1) for n in range(20)])
    assert sorted(reply.status for reply in replies) == [200] + [409] * 19
    assert FirstTry.objects.get().game.version == len(Game.objects.all()) == 1


def test_a_try_that_crosses_midnight_counts_for_its_day_and_blocks_nothing(me, set_clock):
    set_clock(f"{DAY} 23:59")
    me.sow("1", BOARD)
    set_clock("2027-06-02 00:01")
    today = me.get("/daily/")
    assert "Your first try is the one that counts" in today.words
    assert today.find('class="what-waits"><a href="(.*?)"') == BOARD
    set_clock("2027-06-02 12:00")
    assert me.get(f"{BOARD}best/").status == 404
    for path in (BOARD, f"/daily/results/{DAY}/"):
        assert not me.get(path).says("Watch the best line")
    assert "1 June: your first try is unfinished" in me.get("/daily/archive/").text
    assert f'href="{BOARD}">Play on' in me.get("/me/").text
    me.sow("1", "/daily/")
    me.finish(BOARD)
    assert "Watch the best line" in me.get(BOARD).words
    assert re.search(r"Daily Board #517 (Won|Lost|Tied) \S+ · 1 Jun 2027", me.get("/me/").words)
    tries = FirstTry.objects.order_by("board")
    assert [(t.board_id.day, t.score is not None) for t in tries] == [(1, True), (2, False)]


def test_a_first_sowing_after_midnight_on_yesterdays_page_is_practice_and_says_so(me, set_clock):
    page = me.get("/daily/")
    set_clock("2027-06-02 00:01")
    sown = me.act(BOARD, page, pit=1, counts=1)
    for shown in (sown, me.act(BOARD, sown, action="reply"), me.get(BOARD), me.finish(BOARD)):
        assert 'is practice now. <a href="/daily/">' in shown.text
    assert not FirstTry.objects.exists()
    assert not me.act(BOARD, action="new").says("practice now")


def test_any_past_board_can_be_practised_from_the_archive(me):
    assert 'href="/daily/2026-02-28/"' in me.get("/daily/archive/2026-02/").text
    assert "practice" in me.finish("/daily/2026-02-28/").words
    assert not FirstTry.objects.exists()
