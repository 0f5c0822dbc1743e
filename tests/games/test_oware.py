"""Playing Oware on the site."""

import json

import pytest

from games.engine import Side, format_pits, replay
from games.models import Game
from games.playing import play
from games.reading import read_position_or_game
from tests.support.cases import read_cases
from tests.support.oware import START, long_game
from tests.support.people import finish_match

pytestmark = pytest.mark.django_db

GAMES = {case["ending"]: case["game"] for case in read_cases("oware-games.tsv")}


def set_up(person, position):
    form = {"position": position, "rules": "oware", "side": "s", "level": "easy"}
    person.post("/analysis/play/", form)
    return person.get()


def shared_game(person, pits):
    person.start(rules="oware", opponent="shared")
    play.sow(person.game, map(int, pits))
    return person.get()


def test_it_starts_evenly_with_four_seeds_and_keeps_the_other_choices_for_other_rules(me):
    me.start(rules="oware", seeds=6, start="fair", level="perfect")
    assert (me.game.start, me.game.computer, me.game.shuffle) == (START, "sharp", "")
    assert (me.player.seeds, me.player.start) == (6, "fair")


def test_a_whole_game_counts_in_the_record_and_the_export(me):
    me.start(rules="oware", level="sleepy")
    me.finish()
    assert [row.rules for row in me.record()] == ["oware"]
    [exported] = json.loads(me.get("/me/export/").text)["games"]
    assert replay(START, exported["sowings"])[-1].ending == exported["ending"]


def test_two_friends_play_it_and_a_rematch_is_oware_too(me, other):
    finish_match(me, other, link := me.befriend(other, rules="oware"))
    me.act(link, action="rematch")
    other.act(link, action="rematch")
    assert [game.rules for game in Game.objects.all()] == ["oware", "oware"]


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("cannot feed", "No pit can feed the empty row"),
        ("majority", "captured more than half"),
        ("repetition", "The same board came twice"),
    ],
)
def test_each_way_of_ending_is_told(me, ending, words):
    shared_game(me, GAMES[ending][:-1])
    page = me.act(pit=GAMES[ending][-1])
    assert page.is_over
    assert words in page.words
    assert words in me.get().words


def test_a_player_is_told_before_a_repetition_and_undo_forgets_what_it_took_back(me):
    pits = GAMES["repetition"]
    warning = f"Pit {pits[-1]} would repeat an earlier board"
    assert warning in shared_game(me, pits[:-1]).words
    me.act(action="undo")
    assert not me.act(pit=pits[-2]).is_over
    assert warning in me.get().words


def test_a_pit_that_does_not_feed_cannot_be_pressed_and_says_why(me):
    page = set_up(me, "2,1,0,1,3,0,20,0,0,0,0,0,0,21,s")
    assert (page.pits, page.text.count(" barred")) == (["5"], 3)
    assert "Their row is empty, so you must sow into it." in page.words
    refused = me.act(pit=1)
    assert (refused.status, "does not reach it" in refused.words) == (422, True)


@pytest.mark.parametrize(
    ("position", "pit", "words"),
    [
        ("3,2,0,4,0,2,17,1,2,0,0,0,0,17,s", 6, "Grand slam!"),
        ("1,0,12,2,0,1,9,3,2,0,4,3,2,9,s", 3, "skipped its own pit"),
        ("1,3,0,2,0,3,12,2,1,2,5,0,4,13,s", 6, "A chain of 3 pits."),
    ],
)
def test_what_differs_from_kalah_gets_a_line_of_words(me, position, pit, words):
    pressed = set_up(me, position).find(rf'<button[^>]* value="{pit}"[^>]*data-play="(.*?)"')
    assert words in pressed


def test_a_game_of_400_sowings_ends_copies_and_opens_on_the_analysis_board(me):
    pits = format_pits(sowing.pit for sowing in long_game())
    shared_game(me, pits[:-1])
    assert me.act(pit=pits[-1]).is_over
    copied = me.get().find(r"<p>(oware 4-.*?)</p>")
    assert read_position_or_game(copied) == (START, long_game())
    opened = me.follow(me.get("/analysis/", text=copied))
    assert opened.position == str(long_game()[-1].after)
    stepped_back = me.get("/analysis/", rules="oware", game=pits[:3], ahead=pits[3:], left=pits)
    assert stepped_back.status == 200
    api = json.loads(me.get("/api/v1/analyse", rules="oware", game=pits).text)
    assert api["value"] == long_game()[-1].after.margin(Side(api["position"][-1]))
