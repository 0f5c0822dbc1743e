"""The New game sheet, and the ladder in it."""

import re

import pytest

from friends.models import Match
from games import ai
from games.choosing.ladder import RUNGS
from games.engine import Position, Side
from games.models import Game, Player

pytestmark = pytest.mark.django_db


def checked(page):
    return dict(re.findall(r'name="(\w+)" value="(\w+)"[^>]* checked', page.markup))


def test_every_opponent_has_a_rung_and_a_line_of_its_own(me):
    assert tuple(rung.level for rung in RUNGS) == ai.LADDER
    assert len({rung.how_it_plays for rung in RUNGS}) == len(RUNGS)
    assert re.findall(r'name="level" value="(\w+)"', me.get("/new/").markup) == list(ai.LADDER)


def test_a_new_visitor_starts_on_the_first_rung(me):
    me.sow("3")
    assert me.game.computer == ai.FIRST_RUNG


@pytest.mark.parametrize("level", ai.LADDER)
def test_nothing_is_locked(me, level):
    me.start(level=level, seeds=3)
    assert me.sow("2").position[-1] == "s"
    assert me.game.computer == level


def test_the_sheet_starts_the_game_at_once_and_remembers_it(me):
    assert me.start(level="crafty", seeds=6, first="opponent").headers["Location"] == "/"
    page = me.get()
    assert page.position == str(Position.start(6, Side.NORTH))
    remembered = {"opponent": "computer", "level": "crafty", "seeds": "6", "first": "opponent"}
    remembered |= {"rules": "kalah", "start": "even", "avalanche_first": "you"}
    assert checked(me.get("/new/", htmx=True)) == checked(me.get("/new/")) == remembered
    assert remembered.items() <= checked(me.get("/settings/")).items()


def test_the_game_that_it_replaces_waits_and_a_repeat_adds_no_other(me):
    me.sow("3")
    old = me.game
    assert "data-is-kept" in me.get().text
    for _ in range(2):
        me.start(first="alternate")
        assert me.get().position == str(Position.start(4, Side.NORTH))
    assert f"/resume/{old.key}/" in me.get("/me/").text
    assert Game.objects.count() == 2


def test_names_stand_in_for_south_and_north_and_stay_text(me):
    me.start(opponent="shared", seeds=3, south_name="  <b>Maya ", north_name="")
    assert "<b>Maya" not in me.get().markup
    assert me.get().find('class="prompt">(.*?)</p>') == "\u2068<b>Maya\u2069’s turn"
    assert "North’s turn" in me.sow("1").words
    old = me.game
    me.start(opponent="shared", south_name="Ann")
    assert (Game.objects.get(pk=old.pk).south_nickname, me.game.south_nickname) == (
        "<b>Maya",
        "Ann",
    )


def test_a_name_that_is_too_long_is_named_and_nothing_typed_is_lost(me):
    page = me.start(opponent="shared", south_name="Maya", north_name="n" * 25)
    assert (page.status, Player.objects.count()) == (422, 0)
    assert "A name has at most 24 characters." in page.words
    assert ('value="Maya"' in page.text, checked(page)["opponent"]) == (True, "shared")


@pytest.mark.parametrize(("first", "side"), [("you", "s"), ("opponent", "n"), ("alternate", "s")])
def test_a_friend_by_link_gets_an_invitation_and_leaves_the_board_alone(me, first, side):
    before = me.sow("3")
    answer = me.start(opponent="friend", seeds=3, first=first, nickname="Zoë")
    match = Match.objects.get()
    assert answer.headers["Location"] == match.get_absolute_url()
    assert (match.game.position, match.game.south_nickname) == (
        Position.start(3, Side(side)),
        "Zoë",
    )
    assert (me.get().position, me.player.opponent) == (before.position, "computer")
