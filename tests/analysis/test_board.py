import json

import pytest

from games.engine import Position
from tests.support.people import Person

pytestmark = pytest.mark.django_db

ENDGAME = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def test_the_api_gives_each_pits_value_for_the_side_to_move(me):
    found = json.loads(me.get("/api/v1/analyse", position=Position.parse(ENDGAME).swapped()).text)
    assert (found["value"], found["exact"], found["best"]) == (6, True, [1])
    assert found["pits"] == {
        p: {"value": v, "exact": True} for p, v in {"1": 6, "3": -4, "4": 0}.items()
    }


@pytest.mark.parametrize(
    ("query", "message"),
    [
        ({}, "Give a position"),
        ({"position": "4,4,4,s"}, "but this has 3"),
        ({"position": ENDGAME.replace("5", "-5")}, "Number 4 is “-5”"),
        ({"position": ENDGAME.replace("10", "60")}, "86 seeds"),
        ({"position": ENDGAME, "game": "2"}, "Move 1 cannot be played. Pit 2 is empty."),
        ({"game": "3", "seeds": "7"}, "3, 4, 5 or 6"),
    ],
)
def test_the_api_names_the_cause_of_an_error(me, query, message):
    page = me.get("/api/v1/analyse", **query)
    assert page.status == 400
    assert message in json.loads(page.text)["error"]


@pytest.mark.parametrize(
    ("text", "query"),
    [
        (ENDGAME.replace(",", " ; ").upper() + "\r\n", f"position={ENDGAME}"),
        (f"{ENDGAME} 1", f"position={ENDGAME}&game=1"),
        ("3, 6 2;1\n", f"position={Position.start()}&game=3621"),
    ],
)
def test_pasted_text_becomes_an_address(me, text, query):
    assert me.get("/analysis/", text=text).headers["Location"] == f"/analysis/?{query}"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ENDGAME[:-2], "The side to move is missing."),
        ("4,4,4,4,4,4,0,4,4,4,4,4,0,s", "but this has 13"),
        ("3 6 7", "Move 3 is “7”"),
        ("33", "Move 2 cannot be played."),
        ("", "Paste a position or a game first."),
    ],
)
def test_a_fault_in_pasted_text_is_placed_and_the_text_is_kept(me, text, message):
    page = me.get("/analysis/", text=text)
    assert page.status == 400
    assert message in page.words
    assert page.find("<textarea.*?>(.*?)</textarea>") == text


def test_the_editor_sets_up_any_position(me):
    page = me.get("/analysis/", h0=40, h6=" 1 ", h9=31, turn="n")
    assert page.headers["Location"] == "/analysis/?position=40,0,0,0,0,0,1,0,0,31,0,0,0,0,n"
    refused = me.get("/analysis/", h0=40, h9=33, turn="n")
    assert "73 seeds" in refused.words
    assert 'name="h9" value="33"' in refused.text


def test_either_side_can_be_sown_and_taken_back(me):
    page = me.get("/analysis/", htmx=True, game="36", pit="2")
    assert page.find('data-address="(.*?)"').endswith("&game=362")
    assert page.find('id="step-back".*?href="(.*?)"').endswith("&game=36")


def link(page, name):
    return page.find(f'id="step-{name}"[^>]*href="(.*?)"')


def test_stepping_back_keeps_the_rest_of_the_game(me):
    page = me.get("/analysis/", game="1234")
    for name in ("back", "back"):
        page = me.get(link(page, name))
    assert "Move 2 of 4" in page.words
    assert link(page, "best").endswith("&pit=5")
    assert link(page, "first").endswith("&ahead=1234")
    for name in ("next", "next"):
        page = me.get(me.get(link(page, name)).headers["Location"])
    assert page.find('data-address="(.*?)"') == f"/analysis/?position={Position.start()}&game=1234"


@pytest.mark.parametrize(("pit", "query"), [(3, "ahead=4&game=123"), (5, "left=1234&game=125")])
def test_the_games_own_pit_follows_it_and_another_branches(me, pit, query):
    page = me.get("/analysis/", game="12", ahead="34", pit=pit)
    assert page.headers["Location"] == f"/analysis/?position={Position.start()}&{query}"


def test_the_line_outlasts_any_number_of_other_pits(me):
    page = me.get("/analysis/", game="12", ahead="34")
    for _ in range(3):
        form = {name: page.hidden_fields.get(name, "") for name in ("game", "ahead", "left")}
        page = me.get("/analysis/", htmx=True, **form, pit=page.pits[-1])
    on_the_line = f"/analysis/?position={Position.start()}&ahead=34&game=12"
    assert page.find('id="fork" href="(.*?)"') == on_the_line
    assert link(page, "first").endswith("&ahead=1234")
    for _ in range(2):
        page = me.get(link(page, "back"))
    assert link(page, "back") == on_the_line


def test_a_line_that_was_left_must_be_playable(me):
    page = me.get("/analysis/", game="1", left="33")
    assert (page.status, "Move 2 cannot be played." in page.words) == (400, True)


@pytest.mark.parametrize(
    ("text", "turns"), [("South 3, 6 North 2, 1", "South 3, 6 North 2, 1"), ("North 3", "North 3")]
)
def test_the_board_lists_the_moves_that_were_read(me, text, turns):
    assert turns in me.get(me.get("/analysis/", text=text).headers["Location"]).words


def test_a_post_to_the_api_is_told_to_use_get():
    page = Person(enforce_csrf_checks=True).post("/api/v1/analyse", {"game": "3"}, htmx=False)
    assert (page.status, page.headers["Allow"]) == (405, "GET, HEAD")
    assert "GET" in json.loads(page.text)["error"]


def test_playing_north_puts_that_row_nearest(me):
    me.post("/analysis/play/", {"position": ENDGAME, "side": "n", "level": "sharp"}, htmx=False)
    assert me.get().position == str(Position.parse(ENDGAME).swapped())
    me.finish()
    assert not me.record()


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ({"you": 1}, "Play 3, then 6"),
        ({"you": 1, "game": "3"}, "Play pit 6"),
        ({"you": 1, "side": "n"}, "Best for them: 3, then 6"),
        ({}, "Best for South: 3, then 6"),
    ],
)
def test_the_answer_leads_with_the_whole_best_turn(me, query, answer):
    page = me.get("/analysis/", **query)
    assert page.find('class="prompt">(.*?)</p>') == answer
    assert all(f"{name}={value}" in link(page, "next") for name, value in query.items())


def test_the_other_side_is_they(me):
    assert "With best play they win by 8." in me.get("/analysis/", you=1, side="n").words
