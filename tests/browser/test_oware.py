"""Choosing Oware, and what its board teaches."""

import pytest
from playwright.sync_api import expect

from games.engine import Position
from tests.browser.acts import choose, pit, settle, shows

pytestmark = pytest.mark.browser

WATCH_STORE = """() => {
  const count = document.querySelector('#board [data-hole="6"] .count');
  window.stored = new Set();
  new MutationObserver(() => stored.add(count.textContent)).observe(count, { childList: true });
}"""


@pytest.mark.parametrize("scripts", [True, False])
def test_choosing_it_takes_perfect_away_and_makes_the_sheet_no_longer(new_page, scripts):
    page = new_page(360, 740, java_script_enabled=scripts)
    page.goto("/new/")
    page.check("#level-perfect")
    page.click(".variant summary")
    before = page.locator(".variant").bounding_box()["height"]
    page.get_by_role("radio", name="Oware").check()
    assert page.locator(".variant").bounding_box()["height"] <= before
    if scripts:
        expect(page.locator("#level-perfect")).to_be_hidden()
        expect(page.locator("#level-sharp")).to_be_checked()
    page.get_by_role("button", name="Start").press("Enter")
    expect(page.locator("#board")).to_have_attribute("data-rules", "oware")
    expect(page.locator("#board")).to_contain_text("Sharp")
    pit(page, 6).click()
    expect(page.locator(".turns li")).to_have_count(2)


def test_a_chain_reaches_the_store_pit_by_pit(page):
    choose(page, speed="fast")
    page.goto("/learn/oware/3/")
    sowing = Position.parse(page.get_attribute("#board", "data-position"), "oware").sow(6)
    page.evaluate(WATCH_STORE)
    page.keyboard.press("6")
    settle(page)
    shows(page, str(sowing.after))
    assert page.evaluate("[...stored]") == ["15", "17", "20"]


def test_a_pit_that_does_not_feed_says_why_when_it_is_pressed(page):
    page.goto("/learn/oware/5/")
    pit(page, 1).click(force=True)
    expect(page.locator("#announcer")).to_contain_text("must be fed")
