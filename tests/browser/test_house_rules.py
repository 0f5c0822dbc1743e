"""Choosing house rules, and watching an avalanche."""

import pytest
from playwright.sync_api import expect

from games.engine import Position
from tests.browser.acts import choose, pit, settle, shows

pytestmark = pytest.mark.browser

RELAY = Position.start(rules="avalanche").sow(2)
WATCH_FLAGS = """() => {
  window.flags = [];
  new MutationObserver((changes) => changes.flatMap((change) => [...change.addedNodes])
    .filter((node) => node.matches?.(".flag"))
    .forEach((flag) => flags.push([+flag.closest("[data-hole]")?.dataset.hole, flag.textContent]))
  ).observe(document.body, { childList: true, subtree: true });
}"""


@pytest.mark.parametrize("scripts", [True, False])
def test_one_line_says_the_choice_and_the_board_names_it(new_page, scripts):
    page = new_page(360, 740, java_script_enabled=scripts)
    page.goto("/")
    page.click("#new-game")
    line = page.locator(".variant summary")
    line.click()
    page.get_by_role("radio", name="Fair").check()
    expect(page.locator(".not-fair")).to_be_hidden()
    page.get_by_role("radio", name="Avalanche").check()
    expect(page.locator(".not-fair")).to_be_visible(visible=scripts)
    page.get_by_role("radio", name="Shuffled").check()
    said = "Avalanche 4 seeds Shuffled start" if scripts else "Rules, seeds and start"
    expect(line).to_have_text(said, use_inner_text=True)
    page.get_by_role("button", name="Start").press("Enter")
    expect(page.locator(".house-rules")).to_have_text("Avalanche Shuffled start")
    expect(page.locator("#board")).to_have_attribute("data-rules", "avalanche")


def test_the_preview_shows_where_a_relay_ends_and_what_it_stores(page):
    choose(page, rules="avalanche")
    pit(page, 2).hover()
    expect(page.locator(".lands")).to_have_attribute("data-hole", str(RELAY.last_hole))
    expect(page.locator("[data-gain]")).to_have_attribute("data-gain", f"+{RELAY.stored}")
    page.mouse.move(0, 0)
    expect(page.locator("[data-gain]")).to_have_count(0)


def test_each_new_lift_is_flagged_and_every_seed_arrives(page):
    choose(page, rules="avalanche", speed="fast")
    page.evaluate(WATCH_FLAGS)
    pit(page, 2).dispatch_event("click")
    settle(page)
    shows(page, str(RELAY.after))
    lifts = [flag for flag in page.evaluate("flags") if flag[1].startswith("Pick up")]
    assert lifts == [[lift.hole, f"Pick up {lift.seeds}"] for lift in RELAY.lifts[1:]]
