from functools import partial

import pytest
from django.core import serializers

from account.models import RestoreCode
from daily.models import FirstTry, Tally
from games.models import Game
from tests.people import Person, at_once

pytestmark = pytest.mark.django_db


def test_a_code_makes_another_browser_the_same_player_and_both_go_on(me, other):
    me.choose(theme="dark")
    me.sow("3")
    assert other.restore(me.new_code()).status == 302
    assert 'data-theme="dark"' in other.get().text
    assert other.sow("6").position == me.get().position


@pytest.mark.parametrize(
    "retype",
    [
        str.lower,
        lambda code: f"  {code.replace('-', ' – ')}\n",
        lambda code: code.replace("-", "").replace("0", "o").replace("1", "l"),
        lambda code: f"https://example.org/me/restore/#{code}",
    ],
)
def test_a_code_may_be_typed_loosely(me, other, retype):
    other.restore(retype(me.new_code()))
    assert other.player == me.player


def test_a_code_is_neither_stored_nor_logged(me, other, caplog):
    code = me.new_code()
    other.restore(code)
    kept = serializers.serialize("json", RestoreCode.objects.all()) + caplog.text
    assert "me/restore/" in kept
    assert code not in kept
    assert code.replace("-", "") not in kept


def test_replacing_a_code_stops_the_old_one_but_reloading_its_page_does_not(me, other):
    old, new = me.new_code(), me.new_code()
    me.post("/me/code/", {"replaces": ""}, htmx=False)
    assert "No player has that code" in other.restore(old).words
    assert other.restore(new).status == 302


def test_restoring_takes_a_post_and_renews_the_session_key(me, other):
    other.sow("1")
    code, old_tab = me.new_code(), other.twin()
    other.get("/me/restore/", code=code)
    assert other.player != me.player
    other.restore(code)
    assert other.client.session.session_key != old_tab.client.session.session_key
    assert "player" not in old_tab.client.session


def test_wrong_guesses_are_limited_by_browser_and_by_address(me, set_clock):
    set_clock("2027-01-01 12:00")
    me.get("/me/restore/")
    assert [me.restore("A" * 20).status for _ in range(11)] == [422] * 10 + [429]
    statuses = []
    for guess in range(191):
        me.client.cookies["csrftoken"] = f"{guess:032}"
        statuses.append(me.restore("B" * 20).status)
    assert statuses == [422] * 190 + [429]
    set_clock("2027-01-01 12:10")
    assert me.restore("B" * 20).status == 422


@pytest.mark.parametrize("restorer_was_first", [True, False])
def test_a_merge_keeps_every_game_and_the_earlier_first_try(
    me, other, set_clock, restorer_was_first
):
    first, second = (other, me) if restorer_was_first else (me, other)
    second.rng.seed(1)
    scores = []
    for person, hour in [(first, 10), (second, 11)]:
        # On some days' boards these two games end in the same score.
        set_clock(f"2026-12-25 {hour}:00")
        scores.append(int(person.finish("/daily/").position.split(",")[6]))
    assert scores[0] != scores[1]
    me.finish()
    other.sow("3")
    code = me.new_code()
    for _ in range(2):
        other.restore(code)
        assert FirstTry.objects.get(player=me.player).score == scores[0]
        assert Game.objects.filter(south=me.player).count() == Game.objects.count() == 4
        assert sorted(Tally.objects.values_list("score", flat=True)) == sorted(scores)


def test_a_later_unfinished_try_cannot_be_finished_for_a_second_score(me, other):
    me.finish("/daily/")
    other.sow("1", "/daily/")
    other.restore(me.new_code())
    assert other.act("/daily/", action="undo").status == 200
    assert "practice" in other.finish("/daily/").words
    assert FirstTry.objects.count() == Tally.objects.get().players == 1


@pytest.mark.parametrize("laptop_restores", [True, False])
def test_a_finished_try_beats_an_earlier_one_that_was_abandoned(set_clock, laptop_restores):
    laptop, phone = Person(), Person()
    for day in (1, 2, 3):
        set_clock(f"2027-06-0{day} 08:00")
        if day == 2:
            laptop.sow("1", "/daily/")
        phone.finish("/daily/")
    here, there = (laptop, phone) if laptop_restores else (phone, laptop)
    here.restore(there.new_code())
    assert "Current streak 3" in laptop.get("/me/").words
    assert "practice" in laptop.finish("/daily/2027-06-02/").words
    assert sum(Tally.objects.values_list("players", flat=True)) == 3


def test_the_merged_players_other_browsers_and_code_follow(me, other):
    tablet, code = Person(), other.new_code()
    tablet.restore(code)
    page = me.sow("3")
    other.restore(me.new_code())
    assert tablet.get().position == page.position
    (laptop := Person()).restore(code)
    assert laptop.player == me.player


def test_a_game_against_oneself_can_go_on_after_a_merge(me, other):
    other.act(link := me.invite(), action="join")
    other.restore(me.new_code())
    assert me.finish(link).is_over


@pytest.mark.django_db(transaction=True)
def test_two_who_restore_each_other_at_once_become_one(me, other):
    me.sow("3")
    at_once([partial(me.restore, other.new_code()), partial(other.restore, me.new_code())])
    assert me.sow("6").position == other.get().position
