"""The guards that every action has, unless it says otherwise."""

import re

import pytest
from django.test import RequestFactory
from django_htmx.middleware import HtmxDetails

from games import play
from games.data_dir import PROJECT_ROOT
from games.engine import Ending, Outcome, Side
from games.models import Game
from games.turns import Action, Turn
from tests.site.tour import LOSES

pytestmark = pytest.mark.django_db


def turn_of(person, game, action, **fields):
    sent = {"game": game.key, "version": game.version, "action": "new"} | fields
    request = RequestFactory().post("/", sent)
    request.session, request.htmx = person.client.session, HtmxDetails(request)
    return Turn(request, game, lambda: game, actions={"new": action})


def test_making_a_turn_does_nothing_until_it_is_taken(me, django_assert_num_queries):
    me.sow("3")
    game, done = me.game, []
    with django_assert_num_queries(0):
        turn = turn_of(me, game, Action(done.append))
    assert done == []
    turn.take()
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
    turn = turn_of(me if is_seated else other, me.game, action, version=version)
    turn.take()
    assert (turn.status, bool(done)) == (status, status == 200)


def test_a_hint_that_comes_too_late_does_not_mark_the_finished_game(me):
    me.sow("3")
    as_the_hint_read_it = me.game
    me.finish()
    with pytest.raises(play.StaleError):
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


def test_the_templates_of_games_name_no_app_above_it():
    above = re.compile(r"""["'](account|analysis|daily|friends|pages|solitaire)[:/]""")
    files = [*(PROJECT_ROOT / "templates/games").iterdir(), *PROJECT_ROOT.glob("templates/parts/*")]
    assert [file.name for file in files if above.search(file.read_text())] == []
