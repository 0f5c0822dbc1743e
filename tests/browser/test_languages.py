"""Every language fits the smallest phone, and can be chosen from any page."""

from pathlib import Path

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.acts import choose, finish_unseen, pit
from tests.browser.test_every_page import PATHS

pytestmark = pytest.mark.browser

CUT_OFF = Path(__file__).with_name("cut_off.js").read_text()
UPRIGHT, SIDEWAYS = {"width": 320, "height": 568}, {"width": 667, "height": 375}
UNFOLD = "document.querySelectorAll('main details').forEach((folded) => (folded.open = true))"


def cut_off(page, may_break_words=False):
    page.evaluate(UNFOLD)
    return page.evaluate(CUT_OFF, may_break_words)


@pytest.mark.parametrize("code", [code for code, _ in settings.LANGUAGES])
def test_nothing_is_cut_off_on_the_smallest_phone(new_page, code):
    page, faults = new_page(320, 568, locale=code, has_touch=True, reduced_motion="reduce"), {}

    def look(state=""):
        found = faults[f"{page.url} {state}"] = cut_off(page)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            found.append("scrolls sideways")

    for path in PATHS:
        page.goto(path)
        look()
        page.set_viewport_size(SIDEWAYS)
        look("sideways")
        page.set_viewport_size(UPRIGHT)
    page.goto("/")
    page.click("#new-game")
    for size in (SIDEWAYS, UPRIGHT):
        page.set_viewport_size(size)
        faults[f"New game {size}"] = page.evaluate(CUT_OFF)
    look("rules")
    page.keyboard.press("Escape")
    page.click("#more")
    look("More")
    choose(page, opponent="shared", rules="avalanche", seeds=3)
    pit(page, 2).tap()
    look("preview")
    choose(page, seeds=3)
    for path in ("/", "/daily/"):
        page.goto(path)
        finish_unseen(page)
        look("over")
        page.click("#review")
        page.wait_for_url("**/review/**")
        look()
    for path in ("/daily/results/", "/me/"):
        page.goto(path)
        look("after playing")
    assert page.get_attribute("html", "lang") == code
    assert not (found := {state: words for state, words in faults.items() if words}), str(found)


def test_the_check_finds_words_that_spill_are_clipped_or_are_broken(new_page):
    (page := new_page(320, 568)).goto("/")
    spilt, clipped = "Rückgängigmachung" * 3, "Schlummi " * 9 + "Schlummi"
    page.locator("#undo").evaluate("(button, text) => (button.textContent = text)", spilt)
    page.locator(".far .plate span").evaluate("(name, text) => (name.textContent = text)", clipped)
    page.locator(".prompt").evaluate(
        "(line, text) => (line.textContent = text)", broken := "W" * 30
    )
    assert {spilt, clipped, broken} <= set(cut_off(page))


def test_the_footer_changes_the_language_of_the_board_as_it_now_stands(new_page):
    (page := new_page(locale="de")).goto("/analysis/")
    pit(page, 3).click()
    page.wait_for_url("**/*game=3*")
    page.get_by_role("button", name="Français").click()
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    assert "game=3" in page.url


def test_settings_show_the_language_that_was_chosen_since_they_were_left(new_page):
    (page := new_page(locale="fr")).goto("/settings/")
    page.goto("/")
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")
    while not page.url.endswith("/settings/"):
        page.go_back()
    page.wait_for_timeout(200)  # A browser fills a form in again just after the page has loaded.
    expect(page.get_by_label("Español")).to_be_checked(timeout=1000)


def test_a_choice_leaves_the_address_of_another_language(page):
    page.goto("/de/faq/")
    page.get_by_role("button", name="Español").click()
    expect(page.locator("html")).to_have_attribute("lang", "es")


def test_the_page_that_is_kept_for_offline_follows_the_choice(page):
    kept = """async () => {
      const page = await caches.match(document.body.dataset.keptBoard, { ignoreVary: true });
      return (await page.text()).match(/<html lang="(.*?)"/)[1];
    }"""
    page.goto("/")
    page.evaluate("navigator.serviceWorker.ready")
    assert page.evaluate(kept) == "en"
    page.get_by_label("Language").get_by_role("button", name="Deutsch").click()
    page.wait_for_function("() => navigator.serviceWorker.controller?.scriptURL.includes('=de&')")
    assert page.evaluate(kept) == "de"
