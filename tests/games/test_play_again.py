"""Play again is the same game again, whatever has been played or chosen beside it."""

import pytest

from games.engine import Position, Side
from games.models import Game

pytestmark = pytest.mark.django_db

LOSES = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def what_it_is(game):
    people = game.kind, game.computer, game.south_nickname, game.north_nickname
    return *people, game.rules, game.start_text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"opponent": "shared", "south_name": "Ana", "seeds": 3}, {"first": "opponent"}),
        ({"level": "sleepy", "seeds": 3}, {"opponent": "shared", "rules": "no-capture"}),
        ({"level": "easy", "seeds": 3}, {"level": "sharp", "start": "shuffled"}),
    ],
)
def test_a_resumed_game_is_played_again_as_it_was(me, first, second):
    me.start(**first)
    me.sow("2")
    old = me.game
    me.start(**second)
    me.post(f"/resume/{old.key}/", htmx=False)
    assert "Play again" in me.finish().words
    me.act(action="new")
    assert (what_it_is(me.game), me.game.sowings) == (what_it_is(old), "")


def test_a_game_from_a_position_is_played_again_from_there_also_after_a_take_back(me):
    me.start(opponent="shared")
    me.play_from(LOSES, "sharp")
    old = me.game
    me.sow("3")
    me.finish()
    me.act(action="take_back")
    me.finish()
    me.act(action="new")
    assert what_it_is(me.game) == what_it_is(old)


def test_settings_saved_for_the_next_game_outlast_a_take_back_and_the_button_says_so(me):
    me.start(level="sharp", seeds=3)
    me.sow("1")
    me.choose(opponent="shared", seeds=5)
    me.finish()
    me.act(action="take_back")
    assert "Next game" in me.finish().words
    assert me.act(action="new").position == str(Position.start(5))
    assert me.game.kind == "shared"


def test_the_next_rung_changes_only_the_opponent(me):
    me.start(level="sleepy", seeds=3, rules="no-capture")
    me.sow("1")
    old = me.game
    me.start(opponent="shared", first="opponent")
    me.post(f"/resume/{old.key}/", htmx=False)
    me.finish()
    Game.objects.filter(pk=old.pk).update(winner="s")
    me.act(action="next_rung")
    assert (me.game.computer, me.game.start) == ("easy", old.start)


@pytest.mark.parametrize("how", ["sheet", "page"])
def test_an_invitation_changes_neither_the_board_nor_the_settings(me, how):
    choices = {"rules": "avalanche", "seeds": 6, "start": "shuffled", "nickname": "Ana"}
    if how == "sheet":
        me.start(opponent="friend", level="sharp", first="opponent", **choices)
    else:
        me.invite(**choices)
    assert Game.objects.get().rules == "avalanche"
    assert me.get().position == str(Position.start(4, Side.SOUTH))
    player = me.player
    assert (player.rules, player.level, player.nickname) == ("kalah", "eager", "Ana")
