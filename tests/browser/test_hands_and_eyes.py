"""Settings that act at once, the arrow keys, Back, and large text."""

import pytest
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, choose, finish_unseen, let_a_second_pass, pit, shows
from tests.browser.test_every_page import PATHS
from tests.browser.test_languages import cut_off

pytestmark = pytest.mark.browser

# The boxes in each of these lists must keep clear of each other.
OVERLAPS = """() => [
  ".brand, .places > *",
  ".what-waits, .prompt, .latest, .board, .goals, .facts, .graph, .controls .button, .below",
  ".board :is(.bowl, .count, .plate)",
  ".way-up :is(.portrait, b)",
].flatMap((kinds) => {
  const shown = [...document.querySelectorAll(kinds)].filter((part) => part.checkVisibility());
  return shown.flatMap((one, at) => shown.slice(0, at).filter((other) => {
    const [a, b] = [one, other].map((part) => part.getBoundingClientRect());
    const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
    const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
    return across > 2 && down > 2;
  }).map((other) => `${one.className} on ${other.className}`));
})"""


def box(page, selector):
    return page.locator(selector).bounding_box()


def test_look_and_touch_are_on_the_first_screen_and_act_at_once(new_page):
    page = new_page(360, 740, color_scheme="light")
    page.goto("/settings/")
    expect(page.get_by_label("One-tap moves")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Save")).to_have_count(0)
    page.get_by_label("Dark").check()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("My row on the right").check()
    page.get_by_label("Deutsch").check()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.wait_for_function("() => navigator.serviceWorker.controller?.scriptURL.includes('=de&')")
    page.goto("/")
    first, last, store, theirs = (box(page, f"[data-hole='{hole}']") for hole in (0, 5, 6, 7))
    assert first["x"] > theirs["x"]
    assert first["y"] > last["y"] == theirs["y"] > store["y"]


def test_a_setting_that_cannot_be_saved_says_so_below_the_menu(new_page):
    page = new_page(320, 568)
    page.goto("/")
    page.route("**/look/", lambda route: route.abort())
    page.click("#sound")
    expect(page.locator("#toast")).to_contain_text("could not be saved")
    menu = box(page, ".masthead")
    assert box(page, "#toast")["y"] >= menu["y"] + menu["height"]


def test_one_tap_moves_are_offered_on_the_first_card_and_hold_for_the_next_game(new_page):
    page = new_page(360, 740, has_touch=True, is_mobile=True, reduced_motion="reduce")
    choose(page)
    finish_unseen(page)
    page.get_by_label("One-tap moves").tap()
    let_a_second_pass(page)
    page.get_by_role("button", name="Play again").tap()
    expect(page.locator(".over-board")).to_have_count(0)
    let_a_second_pass(page)
    pit(page, 3).tap()
    shows(page, AFTER_3)


@pytest.mark.parametrize(
    ("size", "switches", "onwards"),
    [((800, 600), [], "Right"), ((360, 740), [], "Down"), ((360, 740), ["row_on_right"], "Up")],
)
def test_the_arrows_move_along_the_pits_as_they_lie(new_page, size, switches, onwards):
    page = new_page(*size, reduced_motion="reduce")
    choose(page, *switches)
    page.keyboard.press("ArrowLeft" if switches else "ArrowRight")
    expect(pit(page, 1)).to_be_focused()
    for _ in range(2):
        page.keyboard.press(f"Arrow{onwards}")
    page.keyboard.press("Enter")
    shows(page, AFTER_3)
    page.keyboard.press(f"Arrow{onwards}")
    expect(pit(page, 4)).to_be_focused()


@pytest.mark.parametrize(("opener", "opened"), [("#new-game", "#sheet"), ("#more", "#menu")])
def test_back_closes_what_is_open_and_closing_it_leaves_no_step_behind(page, opener, opened):
    page.goto("/faq/")
    page.goto("/")
    for close in (page.go_back, lambda: page.keyboard.press("Escape")):
        page.locator(opener).press("Enter")
        page.wait_for_function("() => history.state")
        close()
        expect(page.locator(opened)).to_be_hidden()
        page.wait_for_function("() => !history.state && location.pathname === '/'")
    page.go_back()
    assert page.url.endswith("/faq/")


def test_back_steps_back_through_the_lesson(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/learn/")
    for step in (2, 3):
        let_a_second_pass(page)
        page.click("#step-next")
        page.wait_for_url(f"**/learn/{step}/")
    for go, step in ((page.go_back, 2), (page.go_back, 1), (page.go_forward, 2)):
        go()
        expect(page.locator("#board")).to_have_attribute("data-address", f"/learn/{step}/")


@pytest.mark.parametrize("locale", ["en", "de"])
def test_nothing_is_cut_off_or_overlaps_at_twice_the_text_size(new_page, locale):
    page, faults = new_page(390, 844, locale=locale, reduced_motion="reduce"), {}

    def look():
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        # A word that is wider than the screen has to be broken.
        faults[page.url] = cut_off(page, may_break_words=True) + page.evaluate(OVERLAPS)
        if page.evaluate("document.documentElement.scrollWidth") > 390:
            faults[page.url].append("scrolls sideways")

    for path in PATHS:
        page.goto(path)
        look()
    choose(page, seeds=3)
    for path in ("/", "/daily/"):
        page.goto(path)
        finish_unseen(page)
        look()
        page.click("#review")
        page.wait_for_url("**/review/**")
        look()
    for path in ("/daily/results/", "/me/"):
        page.goto(path)
        look()
    assert not (found := {url: its for url, its in faults.items() if its}), str(found)
