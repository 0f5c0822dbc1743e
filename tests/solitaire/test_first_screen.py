import re

import pytest

pytestmark = pytest.mark.django_db


def trail(page):
    return re.findall(r"<li[^>]*>(.*?)</li>", page.find('trail-name">(<li.*?)</ol>'))


def test_the_laboratory_opens_with_a_question_and_eight_moves_to_come(me):
    page = me.get("/solitaire/")
    assert page.find("<h1>(.*?)</h1>") == "Each move lifts more stones. What is the pattern?"
    assert page.find('data-address="(.*?)"') == "/solitaire/?holes=20&move=0"
    assert trail(page) == ["?"] * 8
    assert page.find('name="holes" value="([^"]*)" inputmode') == "20"


@pytest.mark.parametrize("move", ["0", "4", "", "x"])
def test_a_link_with_only_a_move_keeps_its_ten_holes(me, move):
    assert "holes=10&" in me.get("/solitaire/", move=move).find('data-address="(.*?)"')


@pytest.mark.parametrize(
    ("query", "amounts"),
    [
        ("holes=20&move=3", "1 3 4 ? ? ? ? ?"),
        ("holes=20&move=8", "1 3 4 6 8 9 11 12"),
        ("holes=5&move=1", "1 ?"),
        ("board=endless&move=10", "6 8 9 11 12 14 16 ?"),
        ("board=endless&move=1000", "1,614 1,616 1,618 ?"),
    ],
)
def test_the_latest_amounts_stand_under_the_board(me, query, amounts):
    assert trail(me.get(f"/solitaire/?{query}")) == amounts.split()


@pytest.mark.parametrize(
    ("query", "question"),
    [
        ("board=endless", "What is the pattern?"),
        ("holes=13&filled=13", "What is the pattern?"),
        ("holes=2", "Will the last stone land"),
        ("holes=14&filled=5", "Will the last stone land"),
        ("filled=5", "When will the row read backwards?"),
        ("filled=1", "What shape"),
        ("row=3,0,4", "What shape"),
        ("holes=3&row=5", "so that the game starts?"),
    ],
)
def test_the_question_suits_the_set_up(me, query, question):
    assert question in me.get(f"/solitaire/?{query}").find("<h1>(.*?)</h1>")


@pytest.mark.parametrize("path", ["", "teachers/", "worksheet/"])
def test_the_set_up_opens_only_to_show_a_fault(me, path):
    good, bad = (me.get(f"/solitaire/{path}", holes=holes) for holes in (9, 0))
    assert (good.status, good.find("<details (.*?)>")) == (200, 'class="card fold"')
    assert (bad.status, bad.find("<details (.*?)>")) == (400, 'class="card fold" open')
    assert "The smallest is 1." in bad.words


@pytest.mark.parametrize(("path", "name"), [("knott", "Knott"), ("schroeder", "Schröder")])
def test_the_tabs_ask_questions_and_the_credit_is_inside(me, path, name):
    page = me.get(f"/solitaire/{path}/")
    tabs = re.findall(r">([^<]+)</a>", page.find('(?s)<nav class="tabs"(.*?)</nav>'))
    assert [tab[-1] for tab in tabs] == ["?"] * 6
    assert f"<h2>{name}’s law</h2>" in page.text
    assert "put it forward in 2010" in page.words
