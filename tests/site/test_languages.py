"""Each visitor has the site in their language, and what programs read is the same in all."""

import re
from html import unescape

import pytest
from django.conf import settings
from django.utils import translation

from games.models import Game
from tests.support.people import Person, finish_match

pytestmark = pytest.mark.django_db

CODES = [code for code, _ in settings.LANGUAGES]
TRANSLATED = CODES[1:]


def speaking(languages):
    return Person(headers={"Accept-Language": languages})


def language_of(page):
    found = page.find(r'<html lang="([\w-]+)"')
    assert found == page.headers["Content-Language"]
    return found


def said(message, code):
    with translation.override(code):
        words = translation.gettext(message)
    assert words != message or code == "en"
    return words


def test_the_languages_are_listed_by_their_own_names():
    for path in ("/", "/settings/"):
        names = re.findall(r' lang="\w+"[^>]*>(\w+)<', speaking("de").get(path).markup)
        assert {"English", "Deutsch", "Español", "Français"} <= set(names)


@pytest.mark.parametrize(
    ("asked", "code"),
    [("de", "de"), ("es-MX,en;q=0.5", "es"), ("ja,fr-CA;q=0.8", "fr"), ("ja", "en"), (";;", "en")],
)
def test_the_browser_decides_at_the_usual_addresses(asked, code):
    visitor = speaking(asked)
    assert said("Undo", code) in visitor.get("/").words
    for path in ("/", "/daily/", "/faq/", "/offline/", "/nowhere/"):
        assert language_of(visitor.get(path)) == code


def test_a_choice_in_the_footer_overrides_the_browser_and_keeps_the_page():
    visitor = speaking("de")
    assert 'name="language" value="fr" lang="fr">Français' in visitor.get("/daily/").markup
    page = "http://testserver/analysis/?game=3"
    answer = visitor.client.post("/language/", {"language": "fr"}, headers={"Referer": page})
    assert (answer["Location"], language_of(visitor.get())) == (page, "fr")
    assert "sessionid" not in visitor.client.cookies


@pytest.mark.parametrize("code", ["", "xx", "../de", "de\0"])
def test_a_choice_of_no_language_changes_nothing_and_leads_nowhere_else(code):
    visitor = speaking("de")
    answer = visitor.post("/language/", {"language": code, "next": "//example.org/"}, htmx=False)
    assert (answer.headers["Location"], language_of(visitor.get())) == ("/", "de")


def test_the_answer_to_a_form_leads_back_to_the_page_that_held_the_form(me):
    answer = me.client.post("/analysis/play/", headers={"Referer": "http://testserver/analysis/"})
    assert b'name="next" value="http://testserver/analysis/"' in answer.content


def test_settings_saves_the_language_with_the_rest_and_the_game_goes_on(me):
    position = me.sow("3").position
    form = me.form_at("/settings/") | {"language": "es", "theme": "dark", "seeds": 3}
    form = {"opponent": "computer", "level": "easy", "first": "you", "speed": "off"} | form
    board = me.client.post("/settings/", form, follow=True)
    assert board.redirect_chain[-1] == ("/", 302)
    assert (language_of(me.get()), me.get().position, me.player.theme) == ("es", position, "dark")
    assert re.search(r'value="es"[^>]* checked', me.get("/settings/").text)


@pytest.mark.parametrize("sent", [{}, {"language": "de"}])
def test_settings_that_leave_the_language_alone_go_on_following_the_browser(sent):
    visitor = speaking("de")
    assert visitor.choose(**sent).status == 302
    assert settings.LANGUAGE_COOKIE_NAME not in visitor.client.cookies


def test_settings_refuses_a_language_that_there_is_not(me):
    assert "it is not one of the available choices" in me.choose(language="it").words


def test_two_friends_see_one_game_each_in_their_own_language():
    host, guest = speaking("de"), speaking("fr")
    guest.act(link := host.invite(), action="join")
    assert said("Your turn", "de") in host.get(link).words
    waiting = guest.get(link)
    host.sow("1", link)
    assert said("Your turn", "fr") in guest.get(f"{link}poll/", htmx=True, **waiting.state).words
    assert said("Your friend’s turn", "de") in host.get(link).words


@pytest.mark.parametrize(
    "page", ["how-to-play/", "faq/", "oware/", "avalanche/", "which-mancala/", "teachers/"]
)
@pytest.mark.parametrize("code", CODES)
def test_the_rules_and_questions_have_an_address_for_each_language(page, code):
    visitor = speaking("es")
    visitor.client.cookies[settings.LANGUAGE_COOKIE_NAME] = "fr"
    own, plain = visitor.get(f"/{code}/{page}"), visitor.get(f"/{page}")
    assert (language_of(own), language_of(plain)) == (code, "fr")
    alternates = {other: f"/{other}/{page}" for other in CODES} | {"x-default": f"/{page}"}
    for found in (own, plain):
        links = re.findall(r'hreflang="(.*?)" href="http://testserver(.*?)"', found.markup)
        assert dict(links) == alternates
        assert found.find(r'data-worker=".*?language=(\w+)') == "fr"
    assert f"/{code}/{page}</loc>" in visitor.get("/sitemap.xml").text
    assert not re.search(r'(href|action|hx-get)="/(faq|how-to-play)/', own.text)
    assert own.find('name="next" value="(.*?)"') == f"/{page}"


def test_a_board_to_try_stays_in_the_language_of_its_address(me):
    board = me.get("/de/how-to-play/", htmx=True, lesson="again")
    assert said("Try it", "de") in board.words
    assert 'hx-get="/de/how-to-play/"' in board.text


@pytest.mark.parametrize("path", ["/", "/faq/", "/manifest.webmanifest", "/offline/", "/nowhere/"])
def test_no_cache_may_give_one_language_for_another(me, path):
    headers = me.get(path).headers
    assert headers["Cache-Control"] == "no-store"
    assert {"Accept-Language", "Cookie"} <= set(headers["Vary"].split(", "))


def test_a_request_leaves_its_language_to_no_other():
    speaking("de").get()
    assert translation.get_language() == "en"


def test_the_manifest_is_translated_and_is_fetched_with_the_choice():
    visitor = speaking("es")
    assert '"lang": "es"' in visitor.get("/manifest.webmanifest").text
    assert "sign-up" not in visitor.get("/manifest.webmanifest").text
    assert 'manifest.webmanifest" crossorigin="use-credentials"' in visitor.get().text


FOR_PROGRAMS = [
    "/api/v1/analyse?position=6,0,6,5,0,0,10,0,0,0,2,2,1,4,s",
    "/api/v1/analyse?game=33",
    "/api/v1/analyse?rules=sungka",
    "/api/v1/analyse",
    "/api/nowhere",
    "/me/export/",
    "/solitaire/?holes=3000&move=1100&csv=1",
    "/solitaire/knott/?first=1000&last=1002&csv=1",
    "/solitaire/schroeder/?csv=1",
    "/solitaire/endings/?csv=1",
]


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
def test_notation_json_and_csv_are_the_same_in_every_language(me, code, set_clock):
    set_clock("2026-03-02 12:00")
    me.start(rules="no-capture", start="shuffled")
    me.finish("/")
    me.finish("/daily/")
    me.make_group()

    def read():
        board = me.get("/")
        return board.position, board.find("<code>(.*?)<"), [me.get(p).text for p in FOR_PROGRAMS]

    english = read()
    me.client.cookies[settings.LANGUAGE_COOKIE_NAME] = code
    assert (language_of(me.get()), read()) == (code, english)


def copied_list(page):
    moves = re.search(r'(?s)<div class="copied-whole">.*?</div>', page.text)[0]
    return unescape(re.sub("<[^>]*>", " ", moves))


@pytest.mark.slow
@pytest.mark.parametrize("code", TRANSLATED)
@pytest.mark.parametrize("game", ["computer", "computer first", "shared", "daily", "friend"])
def test_a_list_of_moves_copied_in_one_language_is_read_in_another(me, code, game):
    player, path = speaking(code), "/daily/2026-03-01/" if game == "daily" else "/"
    if game == "friend":
        me.act(path := player.invite(nickname=said("North", code)), action="join")
        finish_match(player, me, path)
    else:
        first = "opponent" if game == "computer first" else "you"
        player.start(opponent="shared" if game == "shared" else "computer", first=first)
        player.finish(path)
    text, pits = copied_list(player.get(path)), Game.objects.latest("pk").sowings
    # The computer's choices are not seeded, so only the other games are sure to hold a capture.
    assert "(" in text or game.startswith("computer")
    assert pits in me.get("/analysis/", text=text).headers["Location"]


@pytest.mark.parametrize(
    ("code", "typed", "status"), [("de", "1.000", 200), ("es", "1.000", 200), ("en", "1.000", 400)]
)
def test_a_thousand_may_be_typed_with_a_point_where_fractions_have_a_comma(code, typed, status):
    assert speaking(code).get("/solitaire/", holes=typed).status == status


@pytest.mark.parametrize(
    ("code", "date", "number"),
    [
        ("de", "1. März 2026", "2.000"),
        ("es", "1 de marzo de 2026", "2 000"),
        ("fr", "1er mars 2026", "2 000"),
    ],
)
def test_dates_and_numbers_follow_the_language(code, date, number):
    visitor = speaking(code)
    assert date in visitor.get("/daily/results/2026-03-01/").words
    assert number in visitor.get("/analysis/", text="1" * 2001).words
