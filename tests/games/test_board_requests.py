"""The guards that every action has, unless it says otherwise."""

import pytest
from django.test import RequestFactory
from django_htmx.middleware import HtmxDetails

from games.engine import Ending, Outcome, Side
from games.errors import StaleError
from games.models import Game
from games.players.visitors import reload_player
from games.playing import play
from games.playing.board_request import Action, BoardRequest
from tests.support.tour import LOSES

pytestmark = pytest.mark.django_db


def request_by(person, game, action, **fields):
    sent = {"game": game.key, "version": game.version, "action": "new"} | fields
    request = RequestFactory().post("/", sent)
    request.session, request.htmx = person.client.session, HtmxDetails(request)
    reload_player(request)
    return BoardRequest(request, game, lambda: game, actions={"new": action})


def test_a_request_does_nothing_until_it_is_carried_out(me, django_assert_num_queries):
    me.sow("3")
    game, done = me.game, []
    with django_assert_num_queries(0):
        asked = request_by(me, game, Action(done.append))
    assert done == []
    asked.carry_out()
    assert done == [game]


@pytest.mark.parametrize(
    ("is_seated", "version", "relaxed", "status"),
    [
        (False, 1, {}, 422),
        (True, 0, {}, 409),
        (False, 1, {"needs_seat": False}, 200),
        (False, 0, {"needs_seat": False}, 409),
        (True, 0, {"needs_latest_board": False}, 200),
        (False, 0, {"needs_latest_board": False}, 422),
    ],
)
def test_an_action_checks_seat_and_version_by_itself(
    me, other, is_seated, version, relaxed, status
):
    me.sow("3")
    other.sow("3")
    done = []
    action = Action(done.append, **relaxed)
    asked = request_by(me if is_seated else other, me.game, action, version=version)
    asked.carry_out()
    assert (asked.status, bool(done)) == (status, status == 200)


def test_a_hint_that_comes_too_late_does_not_mark_the_finished_game(me):
    me.sow("3")
    as_the_hint_read_it = me.game
    me.finish()
    with pytest.raises(StaleError):
        play.accept_hint(as_the_hint_read_it)
    assert not me.game.used_hints


def test_a_hint_can_be_sent_twice_but_not_from_an_old_board(me):
    old, page = me.sow("3"), me.sow("6")
    assert (me.act("/hint/", old, action="hint").status, me.game.used_hints) == (409, False)
    assert [me.act("/hint/", page, action="hint").status for _ in range(2)] == [200, 200]
    assert me.game.used_hints


def test_a_game_stores_how_it_ended_and_the_board_reads_that(me):
    me.post("/analysis/play/", {"position": LOSES, "side": "s", "level": "perfect"})
    me.sow("3")
    me.finish()
    assert (me.game.ending, me.game.outcome) == ("empty-row", Outcome(Ending.EMPTY_ROW, Side.NORTH))
    Game.objects.update(winner="s")
    assert "You win!" in me.get().words
