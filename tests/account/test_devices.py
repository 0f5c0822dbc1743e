"""Leaving a browser, and the offer of a code."""

import pytest
from django.contrib.sessions.models import Session

from games.models import Player
from games.players import visitors
from tests.support.people import Person

pytestmark = pytest.mark.django_db

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"


def has_offer(page):
    return "Only this browser has your games." in page.text


def test_a_device_that_forgets_me_keeps_nothing_and_takes_nothing_away(me):
    position, code = me.sow("3").position, me.new_code()
    (school := Person()).restore(code)
    other_tab = school.twin()
    assert "you need the restore code" in school.get("/me/forget/").words
    assert school.get().position == position

    page = school.follow(school.post("/me/forget/", htmx=False))
    assert "This device has forgotten you." in page.words
    assert school.get().position == other_tab.get().position == START
    assert school.post("/me/forget/", htmx=False).status == 302
    school.sow("1")
    assert me.get().position == position
    school.restore(code, adds_history=False)
    assert school.get().position == position


def test_forgetting_someone_with_no_code_says_what_they_would_lose(me):
    me.get()
    me.sow("3")
    assert "lose these for good: 1 game" in me.get("/me/forget/").words


def test_the_cookie_that_guards_forms_does_not_bring_a_forgotten_player_back(me):
    me.act(pit=3)
    me.lose_answer()
    same_cookies = me.twin()
    me.post("/me/forget/", htmx=False)
    assert me.get().position == same_cookies.get().position == START


def test_signing_the_others_out_leaves_only_this_browser_and_the_code(me, set_clock):
    position, code = me.sow("3").position, me.new_code()
    school, tablet = Person(), Person()
    school.restore(code)
    tablet.choose(speed="off")
    tablet.twin().restore(code)
    (merged := Person()).choose(speed="off")
    # As an earlier release left the second browser of a player who was merged.
    Player.objects.filter(pk=merged.player.pk).update(merged_into=me.player)
    assert school.get("/me/sign-others-out/").status == 200
    assert school.get().position == position

    for _ in range(2):
        me.post("/me/sign-others-out/", htmx=False)
    set_clock("2027-02-01 12:00")
    assert [one.get().position for one in (me, school, tablet, merged)] == [position, *[START] * 3]
    school.post("/me/delete/", htmx=False)
    school.restore(code)
    assert school.get().position == me.get().position == position


def test_news_is_told_once(me):
    me.sow("3")
    answer = me.post("/me/delete/", htmx=False)
    assert ["Your data is deleted." in me.follow(answer).words for _ in range(2)] == [True, False]


@pytest.mark.slow
def test_a_code_is_offered_with_the_third_game_and_never_again(me, set_clock):
    offers = []
    for _ in range(5):
        offers.append(has_offer(me.finish()))
        assert has_offer(me.get()) == offers[-1]
        me.act(action="new")
    assert offers == [False, False, True, False, False]
    set_clock("2027-02-01 12:00")
    assert not has_offer(me.finish("/daily/"))


def test_a_code_is_offered_with_a_second_daily_board_a_group_or_a_fifth_puzzle(set_clock):
    commuter, teacher, solver = Person(), Person(), Person()
    assert not has_offer(commuter.finish("/daily/"))
    assert has_offer(teacher.get(group := teacher.make_group()[0]))
    solved = [solver.post(f"/puzzles/{number}/", {"answer": 1}) for number in range(1, 7)]
    assert list(map(has_offer, solved)) == [False] * 4 + [True, False]
    set_clock("2027-01-06 12:00")
    assert has_offer(commuter.finish("/daily/"))
    assert not has_offer(teacher.get(group))


def test_whoever_has_a_code_is_not_offered_one(me):
    group, _link = me.make_group()
    me.new_code()
    assert not has_offer(me.get(group))


def test_signing_others_out_is_too_late_once_another_tab_has_ended_this_session(me, monkeypatch):
    me.new_code()
    remember = visitors._remember

    def lose_the_session(request, player):
        remember(request, player)
        Session.objects.all().delete()

    monkeypatch.setattr(visitors, "_remember", lose_the_session)
    assert me.post("/me/sign-others-out/", htmx=False).status == 409
    assert me.player.sign_outs == 0
