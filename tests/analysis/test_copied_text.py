"""Text that is copied from any of our boards is read as that game, or not at all."""

import re
from datetime import date
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest
from django.conf import settings

from daily import best
from daily.models import DailyBoard
from games.engine import Position, Rules, replay
from games.models import Game
from tests.support.people import Person

pytestmark = pytest.mark.django_db

LANGUAGES = [code for code, _name in settings.LANGUAGES]
ENDGAME = "6,0,6,5,0,0,10,0,0,0,2,2,1,16,s"


def plain(markup):
    return unescape(re.sub("<[^>]*>", " ", markup))


def copies(page):
    """The text of each list of moves. Selecting any part of one selects it all."""
    return [plain(part) for part in re.findall('(?s)class="copied-whole">(.*?)</div>', page.text)]


def pasted(person, text):
    """Send the form as the page offers it, and return the start and the pits that were read."""
    form = person.get("/analysis/set-up/")
    rules = form.find(r'(?s)id="pasted-rules".*?value="([\w-]+)" selected')
    seeds = form.find(r'name="seeds" value="(\d)" checked')
    answer = person.get("/analysis/", text=text, rules=rules, seeds=seeds)
    assert answer.status == 302, answer.words
    query = dict(parse_qsl(urlsplit(answer.headers["Location"]).query))
    return Position.parse(query["position"], query.get("rules", "kalah")), query.get("game", "")


def speaking(code):
    person = Person()
    person.client.cookies[settings.LANGUAGE_COOKIE_NAME] = code
    return person


@pytest.mark.parametrize("day", range(1, 9))
def test_a_daily_boards_list_is_read_with_its_start_and_refused_without(me, set_clock, day):
    """On the 3rd, 5th and 8th, pit 1 goes again, and the list is only “You 1”."""
    set_clock(f"2027-01-0{day} 12:00")
    page, game = me.sow("1", "/daily/"), Game.objects.get()
    refused = me.get("/analysis/", text=plain(page.find('(?s)class="turns">(.*?)</ol>')))
    assert refused.status == 400
    assert "Put the position" in refused.find('class="problem">(.*?)</p>')
    assert pasted(me, copies(page)[0]) == (game.start, game.sowings)


@pytest.mark.parametrize("rules", [rules for rules in Rules if rules is not Rules.OWARE])
@pytest.mark.parametrize(("seeds", "start"), [(4, "even"), (6, "even"), (4, "shuffled")])
def test_a_games_list_names_its_rules_and_its_start(me, rules, seeds, start):
    me.start(rules=rules, seeds=seeds, start=start, opponent="shared")
    [text] = copies(me.sow("1"))
    read = me.get("/analysis/", text=text, rules="avalanche", seeds=3).headers["Location"]
    assert pasted(me, text) == (me.game.start, "1")
    assert read == me.get("/analysis/", text=text).headers["Location"]


def test_settings_do_not_change_how_text_is_read(me):
    me.choose(rules="avalanche", seeds=3)
    assert pasted(me, "3621") == (Position.start(), "3621")
    assert me.get("/analysis/set-up/").find(r'value="(\w+)" selected') == "avalanche"


def test_what_was_chosen_beside_a_faulty_text_is_kept(me):
    page = me.get("/analysis/", text="7", rules="avalanche", seeds=5)
    assert page.find(r'(?s)id="pasted-rules".*?value="(\w+)" selected') == "avalanche"
    assert page.find(r'name="seeds" value="(\d)" checked') == "5"


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("seating", [{}, {"you": 1}, {"you": 1, "side": "n"}])
def test_all_that_the_analysis_board_writes_is_read_back(me, code, seating):
    page = speaking(code).get("/analysis/", position=ENDGAME, game="3", **seating)
    line, moves = copies(page)
    assert pasted(me, moves) == (Position.parse(ENDGAME), "3")
    position, pits = pasted(me, line)
    assert str(position) == page.position
    assert replay(position, pits)[-1].ends_game
    assert page.find('(?s)class="share">.*?class="share">.*?<p>(.*?)</p>') == f"kalah {position}"


def test_the_list_of_you_and_them_is_read_by_itself(me):
    assert pasted(me, "You 3, 6 Them 2, 1") == (Position.start(), "3621")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("seating", [{}, {"you": 1}, {"you": 1, "side": "n"}])
@pytest.mark.parametrize(
    "text",
    [str(Position.start()), "4,4,0,5,5,5,1,4,4,4,4,4,4,0,s", "3,1,4,3,2,1,0,1,1,1,1,1,1,0,s"],
)
def test_advice_is_read_after_its_position_and_refused_without(me, code, seating, text):
    page = speaking(code).get("/analysis/", position=text, **seating)
    advice = plain(page.find('class="prompt">(.*?)</p>'))
    assert pasted(me, f"{text}\n{advice}") == (Position.parse(text), re.sub(r"\D", "", advice))
    assert "could be from any board" in me.get("/analysis/", text=advice).words


@pytest.mark.parametrize("turn", ["6, then 1", "6, dann 1", "6 y luego 1", "6, puis 1"])
def test_two_pits_with_then_between_them_are_read(me, turn):
    assert pasted(me, turn) == (Position.start(), "61")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("at", [1, 8])
def test_a_past_boards_best_line_is_read_back(me, code, at):
    best.prove(DailyBoard.served_on(date(2026, 3, 1)))
    board = DailyBoard.objects.get()
    [text] = copies(speaking(code).get("/daily/2026-03-01/best/", at=at))
    assert pasted(me, text) == (board.start, board.best_line[:at])
