"""Playing with the server away, and what becomes of those games."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

from games.engine import Rules
from tests.browser.acts import (
    AFTER_3,
    START,
    choose,
    finish,
    let_a_second_pass,
    pit,
    position,
    same_visitor,
    settle,
    shows,
    sow_any,
)
from tests.browser.gateway import answering_for, hanging, stopped
from tests.support.people import SETTINGS

pytestmark = pytest.mark.browser

SAME_BOARD = Path(__file__).with_name("same_board.js").read_text()
IS_READY = """() => navigator.serviceWorker.controller?.state === "activated"
  && navigator.serviceWorker.controller.scriptURL.endsWith(document.body.dataset.worker)"""
REFUSE_STORAGE = (
    "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }"
)


def ready(page, *switches, **choices):
    choose(page, *switches, **({"speed": "off"} | choices))
    page.wait_for_function(IS_READY)
    return page


def is_offline(page, is_so=True):
    expect(page.locator(".offline-line")).to_have_count(int(is_so))


def stored_games(page):
    return json.loads(page.request.get("/me/export/").text())["games"]


def start_game(page, **choices):
    let_a_second_pass(page)
    page.click("#new-game")
    for name, value in choices.items():
        if name in ("rules", "seeds"):
            page.click(".variant:not([open]) summary")
        page.check(f"#sheet [name={name}][value='{value}']")
    page.locator("#start").press("Enter")


@pytest.mark.parametrize("opponent", ["computer", "shared"])
@pytest.mark.parametrize(
    ("rules", "locale"), list(zip(Rules, ["en", "de", "es", "fr", "de"], strict=True))
)
def test_the_offline_board_is_the_servers_own_all_through_a_game(new_page, rules, locale, opponent):
    page = new_page(locale=locale, service_workers="block")
    page.goto("/")
    choices = SETTINGS | {"rules": rules, "opponent": opponent, "south_name": "Zoë <b>"}
    for seed, start in enumerate(["even", "shuffled", "shuffled"], 1):
        found = page.evaluate(SAME_BOARD, [choices | {"start": start}, seed])
        assert "compared" in found, f"{found['server']}\n{found['offline']}"


@pytest.mark.parametrize("away", [stopped, answering_for, hanging])
def test_a_game_goes_on_in_mid_turn_outlasts_its_page_and_is_sent_by_itself(page, site, away):
    ready(page, "one_tap", theme="dark")
    pit(page, 3).click()
    shows(page, AFTER_3)
    with away(site):
        pit(page, 1).click()
        is_offline(page)
        expect(page.locator(".turns li")).to_have_count(2)
        expect(page.locator("#toast")).to_be_empty()
        reached = position(page)

        page.close()
        (page := page.context.new_page()).goto("/")
        shows(page, reached)
        is_offline(page)
        expect(page.locator("html")).to_have_css("background-color", "rgb(25, 20, 17)")
        expect(page.locator("html")).to_have_attribute("data-one-tap", "")
        sow_any(page)
        reached = position(page)
    is_offline(page, False)
    shows(page, reached)
    finish(page)
    [game] = stored_games(page)
    assert (game["sowings"][:2], bool(game["winner"])) == ("31", True)


def test_whole_games_under_every_rule_set_arrive_with_their_reviews(new_page, site):
    page = new_page(locale="de")
    page.goto("/")
    page.wait_for_function(IS_READY)
    page.evaluate("localStorage.look = JSON.stringify({ speed: 'off' })")
    ends = []
    with stopped(site):
        page.reload()
        shows(page, START)
        expect(page.locator(".prompt")).to_have_text("Du bist dran")
        for rules in Rules:
            level = "normal" if rules is Rules.OWARE else "sharp"
            start_game(page, level=level, rules=rules)
            expect(page.locator("#board")).to_have_attribute("data-rules", rules)
            finish(page)
            ends.append(position(page))
    expect(page.locator("#review")).to_be_visible()
    games = stored_games(page)
    assert [game["position"] for game in games] == ends
    assert page.request.get(f"/review/{games[0]['key']}/").ok


def test_undo_a_hint_the_keyboard_and_two_on_one_device(page, site):
    ready(page)
    with stopped(site):
        page.reload()
        shows(page, START)
        page.keyboard.press("3")
        shows(page, AFTER_3)
        expect(page.locator("#announcer")).to_contain_text("You go again!")
        page.click("#hint")
        expect(page.locator(".notice")).to_have_text("Hints need a connection.")
        page.click("#undo")
        shows(page, START)
        start_game(page, opponent="shared", seeds=3, start="shuffled")
        expect(page.locator("#seats")).to_be_visible()
        settle(page)
        sow_any(page)
        page.click("#seats")
        expect(page.locator("#board.across")).to_have_count(0)
    is_offline(page, False)
    expect(page.locator("#board.across")).to_have_count(0)
    [game] = stored_games(page)
    assert (game["kind"], game["shuffle"], len(game["sowings"])) == ("shared", "shuffled", 1)


def test_what_needs_the_server_says_so_and_the_rules_can_be_read(page, site):
    ready(page, level="perfect")
    with answering_for(site, 504):
        pit(page, 1).click()
        expect(page.locator(".latest")).to_contain_text("Perfect needs a connection")
        page.click("#new-game")
        expect(page.locator("#needs-server")).to_be_visible()
        page.check("#level-sharp")
        expect(page.locator("#needs-server")).to_be_hidden()
        page.goto("/de/how-to-play/")
        expect(page.locator("h1")).to_contain_text("How to play")
        page.goto("/daily/")
        expect(page.locator("h1")).to_have_text("No connection")
    expect(page.locator("#board")).to_be_visible()
    page.wait_for_function("() => !Object.keys(localStorage).some((k) => k.startsWith('unsent'))")
    page.goto("/")
    expect(page.locator(".turns li")).to_have_count(2)


def test_a_sheet_that_was_open_when_the_connection_went_starts_its_game(page, site):
    ready(page).click("#new-game")
    page.check("#level-careful")
    with stopped(site):
        page.locator("#start").press("Enter")
        expect(page.locator("#opponent")).to_have_text("Careful")
        page.goto("/oware/")
        page.get_by_role("link", name="Play Oware").press("Enter")
        page.locator("#sheet #start").press("Enter")
        expect(page.locator("#board")).to_have_attribute("data-rules", "oware")


def test_my_games_shows_what_was_played_offline_without_a_reload(page, site):
    page, _ = play_unsent(ready(page), site, 3)
    page.goto("/me/")
    expect(page.locator("#unfinished")).to_contain_text("Against Eager")


def test_a_move_that_hung_when_its_page_closed_is_made_offline(page, site):
    ready(page)
    with hanging(site):
        pit(page, 3).click()
        page.close()
        (page := page.context.new_page()).goto("/")
        shows(page, AFTER_3)
    is_offline(page, False)
    assert [game["sowings"] for game in stored_games(page)] == ["3"]


def test_two_tabs_share_one_game_and_store_it_once(page, site):
    ready(page)
    with stopped(site):
        page.reload()
        (other := page.context.new_page()).goto("/")
        shows(other, START)
        pit(page, 3).click()
        shows(other, AFTER_3)
    is_offline(page, False)
    is_offline(other, False)
    assert [game["sowings"] for game in stored_games(page)] == ["3"]


def play_unsent(page, site, number):
    """Sow offline, and close the page before the server is back."""
    with stopped(site):
        pit(page, number).click()
        is_offline(page)
        settle(page)
        reached = position(page)
        page.close()
    return page.context.new_page(), reached


def test_a_game_that_went_on_elsewhere_keeps_both_lines(page, site):
    ready(page)
    pit(page, 3).click()
    shows(page, AFTER_3)
    page, reached = play_unsent(page, site, 1)
    same_visitor(page, site.port).submit("/", pit="6")
    page.goto("/")
    shows(page, reached)
    assert [game["sowings"][:2] for game in stored_games(page)] == ["36", "31"]


def test_a_game_never_goes_to_the_browsers_next_player(page, site):
    page, _ = play_unsent(ready(page), site, 3)
    page.context.clear_cookies()
    choose(page)
    shows(page, START)
    assert [game["sowings"] for game in stored_games(page)] in ([], [""])


@pytest.mark.parametrize("path", ["/me/forget/", "/me/delete/"])
def test_forgetting_and_deleting_clear_what_the_browser_has_kept(page, site, path):
    page, _ = play_unsent(ready(page), site, 3)
    page.route("**/offline/games/", lambda route: route.abort())
    page.goto(path)
    page.locator("main form button").last.click()
    expect(page.locator(".scripted .forgotten")).to_be_visible()
    assert sorted(page.evaluate("Object.keys(localStorage)")) == ["look", "owners", "visits"]


def test_a_refused_game_is_explained_and_the_others_are_kept(page, site):
    page, _ = play_unsent(ready(page), site, 3)
    page.goto("/healthz")
    page.evaluate("""() => {
      const spoiled = { ...JSON.parse(localStorage.current), key: "0".repeat(32), sowings: "33" };
      localStorage[`unsent ${spoiled.key}`] = JSON.stringify({ ...spoiled, changed_at: 0 });
    }""")
    page.goto("/faq/")
    expect(page.locator("#toast")).to_contain_text("Move 2 cannot be played")
    page.wait_for_function("() => !Object.keys(localStorage).join().includes('unsent')")
    assert [game["sowings"] for game in stored_games(page)] == ["3"]


def test_a_browser_that_refuses_storage_says_so_and_still_plays(page, site):
    page.add_init_script(REFUSE_STORAGE)
    ready(page)
    with stopped(site):
        pit(page, 3).click()
        expect(page.locator("#toast")).to_contain_text("will not store your game")
    is_offline(page, False)
    assert [game["sowings"] for game in stored_games(page)] == ["3"]


def test_a_game_survives_an_upgrade_which_replaces_all_that_was_kept(page, site):
    ready(page)
    [old_cache] = page.evaluate("caches.keys()")
    manifest = site.folder / "static/staticfiles.json"
    with stopped(site):
        pit(page, 3).click()
        is_offline(page)
        page.evaluate("window.isOldPage = true")
        manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"hash": "next"}))
    page.wait_for_function("() => !window.isOldPage && document.querySelector('[data-game]')")
    shows(page, AFTER_3)
    for _ in range(200):
        if old_cache not in (names := page.evaluate("caches.keys()")):
            break
        page.wait_for_timeout(100)
    assert (len(names), old_cache in names) == (1, False)


def test_the_sites_own_503_is_shown_as_it_is(page, site):
    ready(page)
    with closing(sqlite3.connect(site.folder / "mancala.sqlite3")) as database:
        database.execute("ALTER TABLE games_player RENAME TO away")
        try:
            page.reload()
            expect(page.locator("h1")).to_have_text("Back in a moment")
        finally:
            database.execute("ALTER TABLE away RENAME TO games_player")


def test_installing_is_offered_once_and_not_on_a_first_visit(new_page):
    page = new_page(360, 740, service_workers="block")
    page.add_init_script("navigator.standalone = false")
    offered = []
    for is_later_visit in (False, True, True):
        if is_later_visit:
            page.goto("/healthz")
            page.evaluate("localStorage.visits = localStorage.visits.replace(/\\d{13}/, 0)")
        choose(page, speed="off", seeds=3 + len(offered))
        finish(page)
        offered.append(page.locator("[data-install=steps]").is_visible())
    assert offered == [False, True, False]
