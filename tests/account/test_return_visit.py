"""What someone finds who comes back, and My games for someone who is new."""

import re

import pytest

pytestmark = pytest.mark.django_db

WINS = "0,0,0,0,0,1,30,1,0,0,0,0,0,16,s"


def waiting(page):
    return " ".join(re.sub("<.*?>", " ", page.find('<p id="waiting".*?>(.*?)</p>')).split())


def test_one_line_says_what_waits_but_not_to_a_newcomer(me, other, set_clock):
    set_clock("2027-06-01 12:00")
    assert 'id="waiting"' not in me.get().text
    me.finish("/daily/")
    assert 'id="waiting"' not in me.get().text
    other.act(me.invite(), action="join")
    set_clock("2027-06-02 12:00")
    assert waiting(me.get()) == "1 game waits for you Today’s board · streak 1"
    set_clock("2027-06-03 12:00")
    assert waiting(me.get("/me/badges/", waiting="")) == "1 game waits for you Today’s board"


def test_yesterdays_confetti_does_not_fall_again(me, set_clock):
    set_clock("2027-06-01 12:00")
    me.play_from(WINS)
    assert 'class="confetti"' in me.sow("6").text
    set_clock("2027-06-02 12:00")
    assert 'class="confetti"' not in me.get().text


def test_the_settings_for_fingers_are_offered_after_the_first_game_alone(me):
    offers = []
    for _ in range(2):
        me.play_from(WINS)
        offers.append(me.sow("6").says("One-tap moves"))
    assert offers == [True, False]


def test_my_games_shows_a_newcomer_the_ladder_and_nothing_empty(me):
    page = me.get("/me/")
    assert re.findall("<h2>(.*?)</h2>", page.markup) == ["The ladder"]
    assert page.text.count('class="face"') == 9
    assert not re.search(r"\b0\b", page.words)
    assert me.get("/settings/").says("Download my data")


def test_the_ladder_stars_who_is_beaten_and_leads_to_the_next(me):
    me.start(level="sleepy", seeds=3)
    while not me.finish().says("A star for winning"):
        me.act(action="new")
    page = me.get("/me/")
    assert page.find('class="is-beaten"><a href="(.*?)"') == "/new/?level=sleepy"
    sheet = me.get(page.find('class="is-next"><a href="(.*?)"'))
    assert sheet.find(r'name="level" value="(\w+)" checked') == "easy"
