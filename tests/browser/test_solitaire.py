import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_tap_step_back_play_and_scrub_all_keep_the_address(new_page):
    page = new_page(360, 740, has_touch=True)
    page.goto("/solitaire/")
    page.tap("#head")
    expect(page).to_have_url(re.compile(r"holes=10&move=1$"))
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("move=0$"))
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".latest")).to_contain_text("Landed!")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#moves tbody tr")).to_have_count(4)
    page.get_by_role("slider").fill("2")
    expect(page).to_have_url(re.compile("move=2$"))
    page.reload()
    expect(page.locator(".count")).to_have_text(["0", "0", "4", "5", "6", "6", "7", "8", "9", "10"])


@pytest.mark.parametrize("scripts", [True, False])
def test_a_set_up_and_a_guess_work_with_or_without_javascript(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/solitaire/")
    page.get_by_label("Endless").check()
    page.get_by_label("My own").check()
    page.get_by_label("Stones in each hole").fill("2; 1")
    page.get_by_role("button", name="Go").click()
    page.get_by_role("button", name="Sow", exact=True).click()
    expect(page.locator(".prompt")).to_have_text("After move 1")
    expect(page.locator("#moves")).to_contain_text("repeats from move 0, with period 1")
    page.goto("/solitaire/discover/?move=2")
    page.get_by_label("How many stones will move 3 lift?").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_have_text("Yes, 4!")
