import json
import re
from functools import partial

import pytest
from django.core import serializers

from account.models import RestoreCode
from daily.models import FirstTry, Tally
from games.models import Game, Player
from tests.support.people import Person, at_once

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


@pytest.mark.slow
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


@pytest.mark.slow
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


def keys_of(person):
    return {game["key"] for game in json.loads(person.get("/me/export/").text)["games"]}


@pytest.mark.parametrize("answer", [None, True])
def test_two_people_who_use_their_codes_on_one_computer_stay_two(me, other, answer):
    me.sow("3")
    other.sow("1")
    group, _link = me.make_group()
    mine, theirs = keys_of(me), keys_of(other)
    my_code, their_code = me.new_code(), other.new_code()
    school = Person()
    school.restore(my_code, answer)
    assert "Their games stay apart" in school.get("/me/restore/").words
    assert school.restore(their_code, answer).status == 302
    assert (keys_of(school), keys_of(me), keys_of(other)) == (theirs, mine, theirs)
    assert school.get(group).status == 404
    school.post("/me/delete/", htmx=False)
    assert (keys_of(me), keys_of(other)) == (mine, set())


def test_a_merge_says_what_it_will_add_and_adds_nothing_unasked(me, other):
    other.finish()
    other.act(action="new")
    other.sow("1")
    other.sow("1", "/daily/")
    other.post("/puzzles/1/", {"answer": 1})
    other.make_group("<i>Chess</i> club")
    before = keys_of(other)
    page = other.restore(me.new_code(), adds_history=None)
    assert "2 games 1 Daily Board 1 puzzle A place in the group" in page.words
    assert "&lt;i&gt;Chess&lt;/i&gt; club" in page.text
    assert (keys_of(other), keys_of(me)) == (before, set())

    other.post("/me/restore/", page.hidden_fields | {"adds_history": "true"}, htmx=False)
    assert keys_of(other) == keys_of(me) == before


def test_whoever_says_that_the_games_here_are_not_theirs_does_not_get_them(me, other):
    me.sow("3")
    group, _link = other.make_group()
    other.sow("1")
    mine = keys_of(me)
    other.restore(me.new_code(), adds_history=False)
    assert keys_of(other) == keys_of(me) == mine
    assert me.get(group).status == 404


def test_a_browser_with_only_settings_is_not_asked(me, other):
    other.choose(seeds=3)
    assert other.restore(me.new_code(), adds_history=None).status == 302
    assert other.player == me.player


def test_a_form_that_was_opened_for_one_person_cannot_delete_the_next(me, other):
    school = Person(enforce_csrf_checks=True)

    def restore(code):
        school.post("/me/restore/", school.form_at("/me/restore/") | {"code": code}, htmx=False)

    restore(me.new_code())
    left_open = school.form_at("/me/delete/")
    restore(other.new_code())
    assert school.post("/me/delete/", left_open, htmx=False).status == 403
    assert Player.objects.count() == 2


@pytest.mark.parametrize("path", ["/me/restore/", "/me/code/"])
def test_changing_the_language_keeps_the_code_on_the_page(me, other, path):
    me.sow("3")
    form = me.form_at(path) | {"code": other.new_code()}
    shown = me.post(path, form, htmx=False)
    code = shown.find(r"((?:\w{4}-){4}\w{4})")
    action, footer = re.search(r'"languages".*?action="(.*?)"(.*)', shown.text, re.S).groups()
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="(.*?)"', footer))
    german = me.client.post(action, fields | {"language": "de"}, follow=True)
    assert '<html lang="de"' in german.text
    assert code in german.text
    assert Person().restore(code).status == 302


def test_a_game_against_oneself_can_go_on_after_a_merge(me, other):
    other.act(link := me.invite(), action="join")
    other.restore(me.new_code())
    assert me.finish(link).is_over


@pytest.mark.django_db(transaction=True)
def test_two_codes_that_are_entered_at_once_join_only_one_owner_to_the_games_here(me, other):
    school = Person()
    key = school.sow("3").state["game"]
    at_once([partial(school.twin().restore, person.new_code()) for person in (me, other)])
    assert me.player != other.player
    assert sorted([keys_of(me), keys_of(other)], key=len) == [set(), {key}]
