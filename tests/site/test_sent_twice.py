"""A form may come twice, and its answer may be lost, even the one that brings the session."""

from functools import partial

import pytest
from django.apps import apps

from account.models import RestoreCode
from games.models import Game, Player
from tests.support.people import SETTINGS, Person, at_once
from tests.support.tour import LOSES, READ

pytestmark = pytest.mark.django_db

CODE = r"<p>((?:\w{4}-){4}\w{4})</p>"
FIRST_REQUESTS = {
    "sow a pit in a game": ("/", "/", {"pit": 3}),
    "sow a pit": ("/daily/", "/daily/", {"pit": 1}),
    "a pit in a game": ("/daily/2026-03-01/", "/daily/2026-03-01/", {"pit": 1}),
    "ask for a hint": ("/", "/hint/", {"action": "hint"}),
    "start a new game": ("/", "/", {"action": "new"}),
    "play from a position": (
        "/analysis/",
        "/analysis/play/",
        {"position": LOSES, "side": "s", "level": "easy"},
    ),
    "answer a puzzle": ("/puzzles/1/", "/puzzles/1/", {"answer": 1}),
    "change a setting": ("/settings/", "/settings/", SETTINGS | {"seeds": 3}),
    "new game": ("/new/", "/new/", SETTINGS | {"seeds": 3}),
    "a setting": ("/", "/settings/look/", {"sound": "on"}),
    "invite": ("/friend/", "/friend/", {"seeds": 4, "first": "s"}),
    "make or join a group": ("/groups/", "/groups/", {"group_name": "Club", "name": "Ann"}),
    "ask for a restore code": ("/me/code/", "/me/code/", {}),
}
"""By the words of the FAQ: the page, where its form goes, and what is chosen."""


def rows():
    models = [model for model in apps.get_models() if model._meta.app_label != "sessions"]
    everyones = ("RateCounter", "Search", "Wait", "Change")
    return {m.__name__: m.objects.count() for m in models if m.__name__ not in everyones}


@pytest.mark.parametrize("deed", FIRST_REQUESTS)
def test_a_first_request_whose_answer_is_lost_makes_one_player_who_is_not_lost(me, deed):
    page, path, chosen = FIRST_REQUESTS[deed]
    form = me.form_at(page) | chosen
    me.post(path, form)
    made, once = Player.objects.get(), rows()
    me.lose_answer()
    assert me.post(path, form).status in (200, 204, 302, 409)
    assert (me.player, rows()) == (made, once)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("deed", FIRST_REQUESTS)
def test_a_first_request_that_comes_twice_at_once_makes_one_of_everything(me, deed):
    page, path, chosen = FIRST_REQUESTS[deed]
    form, twins = me.form_at(page) | chosen, [me.twin() for _ in range(3)]
    answers = at_once([partial(twin.post, path, form) for twin in twins])
    assert {answer.status for answer in answers} <= {200, 204, 302, 409}
    assert {twin.player for twin in twins} == {Player.objects.get()}
    assert max(rows().values()) == 1


@pytest.mark.slow
def test_the_faq_names_all_that_stores_a_player_and_reading_stores_none(me):
    answer = me.get("/faq/").find("<li>(Nothing while.*?)</li>")
    assert [deed for deed in [*FIRST_REQUESTS, "join a friend"] if deed not in answer] == []
    for path in READ:
        me.get(path)
    me.restore("0" * 20)
    me.post("/me/delete/", htmx=False)
    assert not Player.objects.exists()


@pytest.mark.parametrize("then", ["sends again", "reloads", "polls"])
def test_a_guest_whose_answer_is_lost_has_the_seat(me, other, then):
    page = other.get(link := me.invite(first="n"))
    other.act(link, page, action="join")
    other.lose_answer()
    seen = {
        "sends again": lambda: other.act(link, page, action="join"),
        "reloads": lambda: other.get(link),
        "polls": lambda: other.get(f"{link}poll/", htmx=True, **page.state),
    }[then]()
    assert (seen.status, seen.pits) == (200, list("123456"))
    assert other.sow("1", link).status == 200


def test_the_forms_cookie_names_nobody_once_the_session_has_arrived(me):
    me.sow("3")
    me.get()
    me.lose_answer()
    assert me.get().state["game"] == ""


@pytest.mark.parametrize("replacing", [False, True])
def test_a_code_form_that_comes_twice_shows_the_same_working_code(me, other, replacing):
    old = me.new_code() if replacing else None
    form = me.form_at("/me/code/")
    shown = {me.post("/me/code/", form, htmx=False).find(CODE) for _ in range(2)}
    assert (len(shown), RestoreCode.objects.count(), old in shown) == (1, 1, False)
    assert other.restore(shown.pop()).status == 302


def test_a_form_that_was_seen_does_not_give_anyone_else_the_code(me, other):
    form = me.form_at("/me/code/")
    codes = {person.post("/me/code/", form, htmx=False).find(CODE) for person in (me, other)}
    assert len(codes) == 2
    newer = me.new_code()
    assert me.post("/me/code/", form, htmx=False).find(CODE) == ""
    assert Person().restore(newer).status == 302


def test_one_form_makes_one_invitation_and_another_makes_another(me):
    form = me.form_at("/friend/")
    assert me.invite(**form) == me.invite(**form) != me.invite(**me.form_at("/friend/"))
    assert Game.objects.count() == 2


def test_changing_seats_twice_from_one_board_changes_them_once(me):
    me.choose(opponent="shared")
    form = me.form_at("/") | {"action": "seats"}
    assert ["status opposite" in me.post("/", form).text for _ in range(2)] == [False, False]


@pytest.mark.parametrize("earlier", ["", "3"])
def test_a_sowing_sent_again_is_quiet_and_one_that_came_too_late_says_so(me, earlier):
    page = me.sow(earlier)
    me.act(on=page, pit=6)
    assert not me.act(on=page, pit=6).says("moved on")
    assert "so that move was not made" in me.act(on=page, pit=5).words
