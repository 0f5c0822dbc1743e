import json
from functools import partial
from unittest.mock import ANY

import pytest
from django.apps import apps

from games.engine import Position, Side
from games.models import Game
from games.playing import computer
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


def test_a_quick_computer_replies_in_the_same_answer(me):
    page = me.act(pit=1)
    assert page.position == me.game.position_text
    assert page.pits
    assert "<html" not in page.text
    assert "data-awaits-computer" not in page.text


def test_the_answer_lists_each_sowing_in_words(me):
    page = me.act(pit=1)
    plays = json.loads(page.find('data-plays="(.*?)"'))
    replies = [f"Eager sowed pit {pit}." for pit in me.game.sowings[1:]]
    assert [play["words"] for play in plays] == ["You sowed pit 1.", *replies]
    assert page.text.count(" marked") == len(set(me.game.sowings[1:]))


def test_a_sowing_takes_few_queries(me, django_assert_max_num_queries):
    me.sow("3")
    page = me.get()
    with django_assert_max_num_queries(3):
        assert me.act(on=page, pit=6).status == 200


@pytest.mark.parametrize("earlier", ["", "3"], ids=["the first", "a later one"])
def test_a_repeated_request_sows_once(me, earlier):
    me.choose(opponent="shared")
    page = me.sow(earlier)
    assert [me.act(on=page, pit=pit).status for pit in ("6" if earlier else "3", "2")] == [200, 409]
    assert me.game.sowings == (earlier + "6" if earlier else "3")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("earlier", ["", "3"])
def test_simultaneous_requests_sow_once(me, earlier):
    me.choose(opponent="shared")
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
    me.start(first="opponent")
    assert "It is not your turn." in me.act(pit=2).words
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
def test_a_reply_that_is_being_searched_during_undo_or_new_game_is_dropped(me, action, monkeypatch):
    me.choose(level="perfect", seeds=6)
    thinking = me.act(pit=2)

    def interrupted(searcher, position):
        monkeypatch.setattr(computer, "perfect_pits", lambda _, position: position.legal_pits())
        me.act(on=thinking, action=action)
        return [1]

    monkeypatch.setattr(computer, "perfect_pits", interrupted)
    workers.run_all()
    assert me.get().position == str(Position.start(6))
    assert me.game.sowings == ""


def test_undo_goes_back_to_the_last_decision_once(me):
    decision = me.sow("3")
    later = me.act(pit=6)
    assert me.act(on=later, action="undo").position == decision.position
    assert me.act(on=later, action="undo").status == 409
    assert me.act(on=decision, pit=1).status == 409
    assert me.act(action="undo").position == START
    assert "nothing to undo" in me.act(action="undo").words


def test_a_game_left_while_the_computer_thought_is_there_after_eleven_months(me, set_clock):
    set_clock("2027-01-01 12:00")
    me.start(first="opponent")
    left = me.get()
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
    played = {(row.level, row.helped): row.won + row.tied + row.lost for row in me.record()}
    assert played == {("Eager", False): 1, ("Eager", True): 1}


def test_a_sure_win_is_announced_and_play_goes_on(me):
    position = "1,1,0,0,0,1,24,1,1,1,1,1,1,15,s"
    me.post("/analysis/play/", {"position": position, "side": "s", "level": "easy"}, htmx=False)
    page = me.sow("6")
    assert "You have more than half: a sure win." in page.words
    assert page.pits == ["1", "2"]


def test_perfects_long_search_runs_in_a_worker_and_the_board_waits_for_it(me):
    me.choose(level="perfect", seeds=6)
    thinking = me.act(pit=2)
    again = me.act(on=thinking, action="reply")
    assert (again.status, again.state) == (200, thinking.state | {"csrfmiddlewaretoken": ANY})
    assert 'data-live="searches"' in thinking.text
    assert set(workers.run_all()) == {computer.PerfectReply(me.game.pk, 1)}
    replied = me.act(on=again, action="reply")
    assert replied.pits
    assert "Perfect sowed pit" in replied.find('data-plays="(.*?)"')


def test_undo_takes_back_a_reply_that_the_page_has_not_seen(me):
    me.choose(level="perfect", seeds=6)
    thinking = me.act(pit=2)
    workers.run_all()
    assert me.act(on=thinking, action="undo").position == str(Position.start(6))


def test_a_new_games_first_reply_is_asked_for_so_that_the_page_can_show_it(me):
    me.choose(first="opponent")
    me.finish()
    start = me.act(action="new")
    assert start.position == str(Position.start(4, Side.NORTH))
    assert me.act(on=start, action="reply").find('data-plays="(.*?)"')


def test_each_answer_carries_a_token_that_works_and_a_forged_one_is_refused():
    person = Person(enforce_csrf_checks=True)
    page = person.act(on=person.act(pit=3), pit=6)
    assert (page.status, person.game.sowings[:2]) == (200, "36")
    forged = person.act(on=page, action="reply", csrfmiddlewaretoken="x" * 64)
    assert (forged.status, "x" * 64 in forged.text) == (403, False)
