import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session

from games.models import Player

pytestmark = pytest.mark.django_db

GIVEAWAYS = re.compile("golden|φ|Wythoff|Knott|Schröder|formula|Reveal|a law|period|10\\^18", re.I)
PUPILS_PAGES = [
    "?",
    "?holes=20&move=8",
    "?holes=0",
    "?row=4&move=3",
    "?row=3&move=1e6",
    "?filled=5&move=1e18",
    "?board=endless&move=100000",
    "?board=endless&move=1e19",
    "discover/?move=4&guess=8&filled=5&mirror=8",
    "discover/?move=60",
    "discover/?move=x&setup=holes%3D13",
    "worksheet/?only=answers",
    "worksheet/?filled=7",
    "worksheet/?holes=0",
]


def class_link(page):
    return "".join(re.findall(r"http://testserver(/solitaire/\S*)", page.words))


def test_the_teacher_gets_a_whole_link_to_the_chosen_game_and_move(me):
    address = me.get("/solitaire/?holes=14&filled=5&move=3").find('class="aside" href="(.*?)"')
    page = me.get(address)
    assert class_link(page) == "/solitaire/?holes=14&filled=5&move=3&hide=laws"
    assert "It hides, but it does not lock" in page.words
    assert "After move 3" in me.get(class_link(page)).words
    from_the_start = me.get(page.find(r'It opens after move 3. <a href="(.*?)"'))
    assert class_link(from_the_start) == "/solitaire/?holes=14&filled=5&hide=laws"


def test_the_class_link_names_only_a_move_that_pupils_can_open(me):
    past_the_end = me.get("/solitaire/teachers/", holes=10, move=99)
    assert class_link(past_the_end) == "/solitaire/?holes=10&move=4&hide=laws"
    by_formula = me.get("/solitaire/teachers/", board="endless", move="1e18")
    assert by_formula.find('id_move_error">(.*?)<') == "The limit is 100,000 moves."
    assert not class_link(by_formula)


def tabs(page):
    return {
        name: unescape(to)
        for to, name in re.findall(r'href="([^"]*)" data-tab="(.*?)"', page.markup)
    }


def sent_as_they_stand(me, address):
    """The page, and what each of its forms leads to."""
    yield (page := me.get(address))
    for form in re.findall(r"(?s)<form.*?</form>", page.find(r"(?s)<main.*?>(.*)</main>")):
        if 'id="set-up"' not in form and "transport" not in form:
            fields = re.findall(r'<input[^>]* name="([^"]*)" value="([^"]*)"', form)
            yield me.get(urlsplit(address).path, **dict(fields))


@pytest.mark.parametrize(
    "tab", ["discover", "knott", "schroeder", "endings", "about", "teachers", "worksheet"]
)
@pytest.mark.parametrize("game", ["holes=30&row=3,0,4&move=2", "filled=7", "board=endless&move=9"])
def test_every_tab_and_its_forms_keep_the_set_up_and_the_move(me, tab, game):
    start = f"/solitaire/?{game}"
    address = tabs(me.get(start)).get(tab, f"/solitaire/{tab}/?{game}")
    for page in sent_as_they_stand(me, address):
        assert tabs(page) == tabs(me.get(start))
        assert tabs(page)["play"] == start


def test_a_link_from_discover_to_a_law_keeps_the_set_up_too(me):
    page = me.get("/solitaire/discover/", move=60, setup="holes=13")
    laws = re.findall(r'href="(/solitaire/(?:knott|schroeder)/.*?)"', page.text)
    assert [urlsplit(law).query for law in laws] == ["holes=13"] * 5


def test_the_tabs_have_plain_addresses_until_something_is_chosen(me):
    assert not any(urlsplit(address).query for address in tabs(me.get("/solitaire/")).values())


@pytest.mark.parametrize("htmx", [False, True])
@pytest.mark.parametrize("path", PUPILS_PAGES)
def test_nothing_gives_a_law_away_and_every_way_on_keeps_it_so(me, path, htmx):
    text = me.get(f"/solitaire/{path}&hide=laws", htmx=htmx).text
    text = re.sub(r"(?s)<header class=\"masthead.*?</header>", "", text)
    assert GIVEAWAYS.findall(text) == []
    addresses = re.findall(r'(?:href|data-address)="(/solitaire/.*?)"', text)
    assert {"hide=laws" in address for address in addresses} == {True}
    forms = [form for form in re.findall(r"(?s)<form.*?</form>", text) if "<button" in form]
    # The choice of language comes back to the address that it was made at.
    forms = [form for form in forms if 'action="/language/"' not in form or 'name="next"' in form]
    assert {'name="hide" value="laws"' in form for form in forms} == {True}


@pytest.mark.parametrize("tab", ["knott", "schroeder", "endings", "about", "teachers"])
def test_a_hidden_page_leads_to_the_game(me, tab):
    answer = me.client.get(f"/solitaire/{tab}/?filled=5&hide=laws&csv=1")
    assert (answer.status_code, answer.url) == (302, "/solitaire/?filled=5&hide=laws")


def test_the_set_up_waits_while_a_pupil_is_on_the_other_tab(me):
    page = me.get("/solitaire/?holes=30&row=3,0,4&hide=laws")
    page = me.get(page.find('href="(/solitaire/discover/.*?)"'))
    assert page.find('href="([^"]*)" id="class-game"') == (
        "/solitaire/?holes=30&row=3,0,4&hide=laws"
    )


@pytest.mark.parametrize("setup", ["holes=0", "row=\0", "filled=%", "board=round"])
def test_a_spoilt_set_up_is_left_behind(me, setup):
    page = me.get("/solitaire/discover/", setup=setup, hide="laws")
    assert (page.status, page.find('href="([^"]*)" id="class-game"')) == (
        200,
        "/solitaire/?hide=laws",
    )


def test_pupils_go_only_as_far_as_moves_are_played(me):
    last = me.get("/solitaire/", board="endless", move=100_000, hide="laws")
    assert "This page goes no further." in last.words
    beyond = me.get("/solitaire/", board="endless", move=100_001, hide="laws")
    assert beyond.find('id_move_error">(.*?)<') == "The limit is 100,000 moves."


def test_a_link_that_was_cut_short_still_hides(me):
    assert not me.get("/solitaire/discover/?hide=la").says("Reveal the laws")


def test_a_change_of_language_keeps_the_laws_hidden(me):
    link = "http://testserver/solitaire/?hide=laws"
    assert me.client.post("/language/", {"language": "de"}, headers={"Referer": link}).url == link


def test_the_link_keeps_no_record_of_a_pupil(me):
    assert set(me.client.get("/solitaire/?hide=laws").cookies) == {"csrftoken"}
    assert (Player.objects.count(), Session.objects.count()) == (0, 0)
    assert "Reveal the laws" in me.get("/solitaire/discover/").words
