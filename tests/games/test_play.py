import json
from functools import partial
from unittest.mock import ANY

import pytest
from django.apps import apps

from games import ai
from games.engine import Position
from games.models import Game
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db

START = str(Position.start())


def test_a_new_visitor_gets_a_board_ready_to_tap(me):
    page = me.get()
    assert (page.position, page.pits) == (START, list("123456"))


def test_reading_pages_stores_nothing(me):
    for path in ["/", "/settings/", "/how-to-play/", "/friend/", "/me/", "/analysis/", "/me/code/"]:
        assert me.get(path).status == 200
    assert not any(model.objects.exists() for model in apps.get_models())


def test_a_sowing_is_answered_before_the_computer_searches(me, monkeypatch):
    monkeypatch.setattr(ai, "choose_pit", None)
    page = me.act(pit=1)
    assert page.position == "0,5,5,5,5,4,0,4,4,4,4,4,4,0,n"
    assert "<html" not in page.text
    assert "data-awaits-computer" in page.text


def test_the_reply_lists_each_of_the_computers_sowings_in_words(me):
    page = me.act(on=me.act(pit=1), action="reply")
    plays = json.loads(page.find('data-plays="(.*?)"'))
    assert [p["words"] for p in plays] == [
        f"The computer sowed pit {p}." for p in me.game.sowings[1:]
    ]
    assert page.text.count(" marked") == len(set(me.game.sowings[1:]))


def test_a_sowing_takes_few_queries(me, django_assert_max_num_queries):
    me.sow("3")
    page = me.get()
    with django_assert_max_num_queries(3):
        assert me.act(on=page, pit=6).status == 200


@pytest.mark.parametrize("earlier", ["", "3"], ids=["the first", "a later one"])
def test_a_repeated_request_sows_once(me, earlier):
    me.choose(seeds=4, speed="off")
    page = me.sow(earlier)
    assert [me.act(on=page, pit=pit).status for pit in ("6" if earlier else "3", "2")] == [200, 409]
    assert me.game.sowings == (earlier + "6" if earlier else "3")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("earlier", ["", "3"])
def test_simultaneous_requests_sow_once(me, earlier):
    me.choose(speed="off")
    page = me.sow(earlier)
    replies = at_once([partial(me.twin().act, on=page, pit=6) for _ in range(8)])
    assert sorted(reply.status for reply in replies) == [200] + [409] * 7
    assert Game.objects.get().sowings == earlier + "6"


@pytest.mark.parametrize(
    ("pit", "message"),
    [("3", "Pit 3 is empty."), *[(pit, "Pits go from 1 to 6.") for pit in ("0", "7", "x", "")]],
)
@pytest.mark.parametrize("htmx", [True, False])
def test_a_bad_pit_gets_a_message_and_changes_nothing(me, pit, message, htmx):
    before = me.sow("3")
    page = me.act(pit=pit, htmx=htmx)
    assert (page.status, page.position) == (422, before.position)
    assert message in page.words
    assert me.game.version == 1


def test_a_pit_out_of_turn_or_after_the_end_is_refused(me):
    assert "It is not your turn." in me.act(on=me.act(pit=1), pit=2).words
    end = me.finish()
    assert "The game is over." in me.act(pit=1).words
    assert me.get().position == end.position


def test_nobody_can_move_in_or_take_over_anothers_game(me, other):
    page = me.sow("3")
    other.sow("3")
    assert other.act(on=page, pit=6).status == 409
    assert Person().act(on=page, pit=6).status == 409
    assert other.post(f"/resume/{me.game.key}/", htmx=False).status == 404
    assert me.game.sowings == other.game.sowings == "3"


@pytest.mark.parametrize("action", ["undo", "new"])
def test_a_reply_that_was_being_searched_during_undo_or_new_game_is_dropped(
    me, action, monkeypatch
):
    thinking = me.act(pit=1)

    def interrupted(position, level):
        monkeypatch.setattr(ai, "choose_pit", lambda position, level: position.legal_pits()[0])
        me.twin().act(on=thinking, action=action)
        return 1

    monkeypatch.setattr(ai, "choose_pit", interrupted)
    assert me.act(on=thinking, action="reply").position == START
    assert me.get().position == START


def test_undo_goes_back_to_the_last_decision_once(me):
    decision = me.sow("3")
    thinking = me.act(pit=6)
    me.act(on=thinking, action="reply")
    assert me.act(on=thinking, action="undo").position == decision.position
    assert me.act(on=thinking, action="undo").status == 409
    assert me.act(on=decision, pit=1).status == 409
    assert me.act(action="undo").position == START
    assert "nothing to undo" in me.act(action="undo").words


def test_a_game_left_while_the_computer_thought_is_there_after_eleven_months(me, set_clock):
    set_clock("2027-01-01 12:00")
    left = me.act(pit=1)
    set_clock("2027-12-01 12:00")
    assert me.get().position == left.position
    assert me.act(action="reply").pits
    set_clock("2028-11-01 12:00")
    assert me.get().position == me.game.position_text != START


def test_without_scripts_a_post_sows_replies_and_redirects(me):
    assert me.act(pit=1, htmx=False).headers["Location"] == "/"
    assert me.get().position.endswith("s")
    assert len(me.game.sowings) > 1


def test_a_new_game_keeps_the_old_one_to_play_on(me):
    old = me.sow("3")
    assert me.act(action="new").position == START
    me.post(me.get("/me/").find('action="(/resume/.*?)"'), htmx=False)
    assert me.get().position == old.position
    assert Game.objects.count() == 1


def test_the_record_counts_games_with_help_apart(me):
    me.finish()
    me.act(action="new")
    me.sow("3")
    me.act(action="undo")
    me.finish()
    rows = me.client.get("/record/").context["record"]
    played = {(r.level, r.helped): n for r in rows if (n := r.won + r.tied + r.lost)}
    assert played == {("Eager", False): 1, ("Eager", True): 1}


def test_a_sure_win_is_announced_and_play_goes_on(me):
    position = "1,1,0,0,0,1,24,1,1,1,1,1,1,15,s"
    me.post("/analysis/play/", {"position": position, "side": "s", "level": "easy"}, htmx=False)
    page = me.sow("6")
    assert "You have more than half: a sure win." in page.words
    assert page.pits == ["1", "2"]


@pytest.mark.usefixtures("busy_workers")
def test_perfects_long_search_runs_in_a_worker_and_the_board_waits_for_it(me):
    me.choose(level="perfect", seeds=6)
    thinking = me.act(pit=2)
    again = me.act(on=thinking, action="reply")
    assert (again.status, again.state) == (200, thinking.state | {"csrfmiddlewaretoken": ANY})
    assert workers.run_all() == [f"{thinking.position} 10"]
    assert me.act(on=again, action="reply").position != thinking.position


def test_each_answer_carries_a_token_that_works_and_a_forged_one_is_refused():
    person = Person(enforce_csrf_checks=True)
    page = person.act(on=person.act(pit=3), pit=6)
    assert (page.status, person.game.sowings) == (200, "36")
    forged = person.act(on=page, action="reply", csrfmiddlewaretoken="x" * 64)
    assert (forged.status, "x" * 64 in forged.text) == (403, False)
