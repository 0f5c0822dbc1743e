import re

import pytest
from playwright.sync_api import expect

from games.engine import Position, replay
from tests.browser.acts import (
    AFTER_3,
    START,
    choose,
    finish,
    finish_unseen,
    pit,
    position,
    settle,
    shows,
)
from tests.support.server import database_of

pytestmark = pytest.mark.browser

# Notes each change of a count, and of which pit is marked, with its time.
WATCH = """() => {
  window.seen = [];
  new MutationObserver((changes) => changes.forEach(({ target }) => {
    const hole = target.closest("[data-hole]")?.dataset.hole;
    if (target.matches(".count")) seen.push(["count", hole, performance.now()]);
    if (target.matches(".chosen.far")) seen.push(["chosen", hole, performance.now()]);
  })).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
}"""


def test_a_whole_game_ends_with_a_result_and_play_again(page):
    page.goto("/settings/")
    page.click("#game-choices > summary")
    for label in ("3", "Off"):
        page.get_by_label(label, exact=True).check()
    page.get_by_role("checkbox", name="Sound").check()
    page.get_by_role("button", name="Save").click()
    shows(page, START.replace("4", "3"))
    finish(page)
    south, north = position(page).split(",")[6:14:7]
    expect(page.locator(".score")).to_have_text(f"{south} – {north}")
    page.get_by_role("button", name="Play again").click()
    shows(page, START.replace("4", "3"))


def test_seeds_travel_one_at_a_time_before_the_server_has_answered(page):
    page.goto("/")
    held = []
    page.route("**/", lambda route: held.append(route))
    page.evaluate(WATCH)
    pit(page, 3).click()
    expect(page.locator(".flag")).to_have_text("Go again!")
    assert position(page) == START
    _, holes, times = zip(*page.evaluate("seen"), strict=True)
    assert "".join(holes) == "23456"
    assert len(set(times)) == 5
    held[0].continue_()
    shows(page, AFTER_3)


def test_hovering_previews_and_a_click_sows_even_on_a_small_screen(new_page):
    page = new_page(360, 740)
    page.goto("/")
    pit(page, 3).hover()
    expect(page.locator(".lands")).to_have_attribute("data-hole", "6")
    expect(page.locator(".latest")).to_contain_text("go again")
    pit(page, 3).click()
    shows(page, AFTER_3)


def test_a_first_tap_previews_and_a_second_sows_even_on_a_big_screen(new_page):
    page = new_page(1366, 768, has_touch=True)
    page.goto("/")
    for number, last in ((1, "4"), (3, "6")):
        pit(page, number).tap()
        expect(page.locator(".lands")).to_have_attribute("data-hole", last)
    shows(page, START)
    expect(pit(page, 3)).to_have_css("touch-action", "manipulation")
    pit(page, 3).tap()
    shows(page, AFTER_3)


def test_a_newcomer_is_told_which_pits_are_theirs(new_page):
    page = new_page(360, 740, has_touch=True)
    page.goto("/")
    assert "Pick a pit on the left." in page.inner_text(".latest")
    page.tap("[data-hole='9']")
    expect(page.locator(".latest")).to_have_text("Pick one of the lit pits.")
    expect(page.locator(".lit[name=pit]")).to_have_count(6)
    pit(page, 3).tap()
    expect(page.locator(".lit")).to_have_count(0)


def test_one_tap_sows_when_asked_for(new_page):
    page = new_page(has_touch=True)
    choose(page, "one_tap")
    pit(page, 3).tap()
    shows(page, AFTER_3)


def test_the_keyboard_previews_sows_keeps_its_focus_and_is_told_what_happens(page):
    choose(page, speed="off")
    pit(page, 2).focus()
    page.keyboard.press("Tab")
    expect(page.locator(".lands")).to_have_attribute("data-hole", "6")
    page.keyboard.press("Enter")
    shows(page, AFTER_3)
    expect(pit(page, 3)).to_be_focused()
    page.keyboard.press("3")
    expect(page.locator(".latest")).to_contain_text("That pit is empty")
    page.keyboard.press("6")
    settle(page)
    expect(pit(page, 6)).to_be_focused()
    told = page.locator("#announcer").text_content()
    assert re.search("You sowed pit 3. You go again!.*You sowed pit 6.*Eager sowed", told)


def test_with_reduced_motion_nothing_flies_but_the_computers_pit_is_marked_first(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/")
    page.evaluate("() => { Element.prototype.animate = () => { throw Error('It flew.'); }; }")
    page.evaluate(WATCH)
    pit(page, 6).click()
    settle(page)
    seen = page.evaluate("seen")
    marked = next(event for event in seen if event[0] == "chosen")
    emptied = seen[seen.index(marked) + 1]
    assert emptied[1] == marked[1]
    assert emptied[2] > marked[2]
    expect(page.locator(f".marked[data-hole='{marked[1]}']")).to_have_count(1)


def test_two_on_one_device_turns_the_far_players_words_until_they_sit_side_by_side(page):
    choose(page, opponent="shared", speed="off")
    pit(page, 1).click()
    expect(page.locator(".opposite .prompt")).to_have_text("North’s turn")
    for turned in (".opposite", ".far .count"):
        expect(page.locator(turned).first).to_have_css("rotate", "180deg")
    page.get_by_role("button", name="Side by side").click()
    expect(page.locator(".far .count").first).to_have_css("rotate", "none")


@pytest.mark.parametrize(("rules", "pits"), [("avalanche", [6]), ("empty-capture", [6, 1, 2])])
def test_the_script_replays_rules_that_it_has_never_heard_of(page, site, rules, pits):
    choose(page, opponent="shared", speed="fast")
    with database_of(site) as database:
        database.execute("UPDATE games_game SET rules = ? WHERE kind = 'shared'", [rules])
    page.reload()
    *earlier, last = replay(Position.start(4, rules=rules), pits)
    for sowing in earlier:
        pit(page, sowing.pit).click()
        shows(page, str(sowing.after))
        settle(page)
    # With the answer held back, only the script can have moved the seeds.
    page.route("**/", lambda route: None)
    pit(page, last.pit).hover()
    expect(page.locator(".lands")).to_have_attribute("data-hole", str(last.last_hole))
    pit(page, last.pit).click()
    for hole, count in enumerate(last.after.counts):
        expect(page.locator(f"[data-hole='{hole}'] i")).to_have_count(count)
    assert position(page) == str(last.before)


def test_a_lesson_can_be_failed_and_then_passed(page):
    page.goto("/how-to-play/")
    lesson = page.locator("#table-capture")
    lesson.get_by_role("link", name="Try it on a board").click()
    page.click("#board-capture-pit-1")
    expect(lesson).to_contain_text("Good try!")
    settle(page)
    expect(lesson).to_contain_text("Your last seed must land")
    page.click("#board-capture-pit-2[name=pit]")
    expect(lesson).to_contain_text("Well done!")
    lesson.get_by_role("link", name="Start over").click()
    expect(lesson).to_contain_text("Try it")


def test_a_resting_mouse_gets_its_preview_when_the_computer_has_moved(page):
    choose(page, speed="fast")
    pit(page, 1).click()
    pit(page, 2).hover()
    settle(page)
    expect(page.locator(".chosen")).to_have_attribute("id", "board-pit-2")
    expect(page.locator(".lands")).to_have_count(1)


@pytest.mark.parametrize("first", ["you", "opponent"])
def test_after_play_again_the_keyboard_is_on_the_first_pit(page, first):
    choose(page, speed="off", first=first)
    finish_unseen(page)
    page.focus("#again")
    page.keyboard.press("Enter")
    expect(pit(page, 1)).to_be_focused()
    settle(page)
    expect(pit(page, 1)).to_be_focused()


@pytest.mark.parametrize("missing", ["**/*.js", "**/htmx*.js", "**/table.*.js"])
def test_a_game_goes_on_when_scripts_fail_to_load(browser, site, missing):
    with browser.new_context(base_url=site.url) as context:
        page = context.new_page()
        page.route(missing, lambda route: route.abort())
        choose(page, first="opponent")
        page.get_by_role("button", name="Let Eager move").click()
        expect(page.locator(".prompt")).to_have_text("Your turn")


def test_the_daily_board_gives_a_score_and_text_to_share(new_page):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    choose(page, speed="off")
    page.goto("/daily/")
    clock = page.locator("[data-seconds-left] b")
    expect(clock).not_to_have_text(clock.text_content())
    finish(page)
    expect(page.locator(".over-board")).to_contain_text("You stored")
    page.wait_for_selector("[data-shares]")
    page.get_by_role("link", name="Results").click()
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"(?s)Mancala Daily Board #\d+\n.* of a possible .*\nhttp\S+", copied)
