"""What the server does with a game that was played without it."""

import json

import pytest

from daily.models import FirstTry
from games.engine import Position, format_pits
from games.models import Game, new_key
from tests.support.oware import START as OWARE
from tests.support.oware import long_game

pytestmark = pytest.mark.django_db

ADDRESS = "/offline/games/"


def kept(person):
    """The game at `/`, as the person's browser keeps it."""
    game = json.loads(person.get().find('data-game="(.*?)"'))
    del game["choices"]
    owner = json.loads(person.get(ADDRESS).text)["owners"][0]
    return game | {"key": game["key"] or new_key(), "base": game["sowings"], "owner": owner}


def send(person, game, **changes):
    return person.post(ADDRESS, game | {"is_current": True} | changes, htmx=False)


def lines():
    return list(Game.objects.order_by("pk").values_list("sowings", flat=True))


def whole_game():
    """South takes the last pit that it can, and North the first, which loses."""
    position, pits = Position.start(), []
    while not position.is_over:
        pits.append(position.legal_pits()[-1 if position.to_move == "s" else 0])
        position = position.sow(pits[-1]).after
    return format_pits(pits)


def test_a_newcomers_game_is_stored_once_and_counts_in_the_record(me):
    game = kept(me) | {"sowings": whole_game()}
    assert [send(me, game).status for _ in range(2)] == [204, 204]
    assert (lines(), me.game.is_finished) == ([whole_game()], True)
    assert sum(row.won + row.tied + row.lost for row in me.record()) == 1
    assert f"/review/{game['key']}/" in me.get("/me/").text


def test_a_game_under_way_goes_on_and_a_late_repeat_takes_nothing_back(me):
    me.sow("3")
    game = kept(me)
    for sowings in ("362", "3621", "362"):
        send(me, game, sowings=sowings)
    assert lines() == ["3621"]


def test_an_undo_shortens_the_game_and_counts_as_help(me):
    me.sow("3")
    send(me, kept(me), sowings="", used_undo=True)
    assert (lines(), me.game.used_undo) == ([""], True)


@pytest.mark.parametrize("before", ["", "3"])
def test_a_reply_whose_answer_was_lost_gives_way_to_the_one_that_the_player_saw(me, before):
    me.sow(before)
    game = kept(me)
    me.sow("1")
    reply = "1" if me.game.sowings[len(before) + 1] != "1" else "2"
    for _ in range(2):
        send(me, game, sowings=f"{before}1{reply}")
    assert lines() == [f"{before}1{reply}"]


def test_if_it_went_on_elsewhere_both_lines_are_kept_however_often_it_is_sent(me):
    me.start(opponent="shared")
    me.sow("3")
    game = kept(me)
    me.sow("6")
    for sowings in ("31", "31", "311", "32"):
        send(me, game, sowings=sowings)
    assert (lines(), me.game.sowings) == (["36", "311", "32"], "32")


def test_a_finished_game_never_changes(me):
    me.sow("3")
    game = kept(me)
    me.finish()
    [played] = lines()
    send(me, game, sowings="31" if played[1] != "1" else "32")
    assert (lines()[0], len(lines())) == (played, 2)


def test_finishing_early_is_checked_and_kept(me):
    me.play_from("1,1,0,0,0,1,25,1,1,1,1,1,1,14,s")
    game = kept(me) | {"finished_early": True}
    assert [send(me, game).status for _ in range(2)] == [204, 204]
    assert Game.objects.get().was_finished_early
    me.start()
    assert "Nobody has more than half" in send(me, kept(me), finished_early=True).words


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"sowings": "33"}, "Move 2 cannot be played"),
        ({"sowings": "37"}, "“sowings” cannot be read"),
        ({"sowings": "1" * 2001}, "more than 2000 moves"),
        ({"kind": "daily"}, "“kind” cannot be read"),
        ({"kind": "friend"}, "“kind” cannot be read"),
        ({"computer": "daily-1"}, "“computer” cannot be read"),
        ({"computer": ""}, "No game here begins like that"),
        ({"start": "1,0,0,0,0,0,40,1,0,0,0,0,0,6,s"}, "No game here begins like that"),
        ({"start": "1,2,3,4,5,9,0,1,2,3,4,5,9,0,s", "shuffle": "fair"}, "No game here begins"),
        ({"rules": "oware", "start": str(Position.start(3))}, "No game here begins like that"),
        ({"computer": "perfect", "sowings": "11"}, "does not play offline"),
        ({"computer": "sharp", "rules": "oware", "sowings": "11"}, "does not play offline"),
    ],
)
def test_a_game_that_cannot_have_been_played_is_refused_with_the_reason(me, changes, words):
    answer = send(me, kept(me), **changes)
    assert (answer.status, words in answer.words, lines()) == (422, True, [])


def test_a_name_that_is_too_long_loses_no_game(me):
    game = kept(me) | {"kind": "shared", "computer": "", "sowings": "3"}
    send(me, game, south_name="a" * 25, north_name=" Bo ")
    assert (me.game.south_nickname, me.game.north_nickname) == ("", "Bo")


def test_a_very_long_game_fits(me):
    pits = format_pits(sowing.pit for sowing in long_game())
    send(me, kept(me), rules="oware", start=str(OWARE), sowings=pits, base=pits)
    assert lines() == [pits]


def test_naming_a_friends_game_a_first_try_or_anothers_game_changes_none_of_them(me, other):
    me.befriend(other)
    me.sow("1", "/daily/")
    other.sow("3")
    before = list(Game.objects.order_by("pk").values())
    for game in before:
        assert send(me, kept(me), key=game["key"], sowings="36", base=game["sowings"]).status == 204
    assert list(Game.objects.order_by("pk").values())[: len(before)] == before
    assert FirstTry.objects.count() == 1


def test_a_game_is_refused_from_anyone_but_its_owner(me, other):
    me.sow("3")
    game = kept(me) | {"sowings": "36"}
    assert send(other, game).status == 403
    me.post("/me/forget/", htmx=False)
    assert (send(me, game).status, lines()) == (403, ["3"])


def test_a_newcomers_game_does_not_follow_a_restore_code_but_a_merged_players_does(me, other):
    newcomers = kept(me)
    me.sow("3")
    players = kept(me) | {"sowings": "36"}
    me.restore(other.new_code())
    assert send(me, newcomers).status == 403
    assert (send(me, players).status, lines()) == (204, ["36"])
