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


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


@pytest.mark.parametrize("scripts", [True, False])
def test_the_lists_and_the_mirrors_answer_outlast_each_other(new_page, scripts):
    page = new_page(360, 740, java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/solitaire/discover/?move=3")
    lifted, answer = page.locator(".sequence").first, page.locator("#mirror .banner")
    press(page, "Sow")
    expect(lifted).to_have_text("1, 3, 4, 6, …")
    page.get_by_label("Moves it takes").fill("8")
    press(page, "Check")
    expect(answer).to_contain_text("Sow on")
    expect(answer).to_be_in_viewport(ratio=1)
    expect(lifted).to_have_text("1, 3, 4, 6, …")
    press(page, "Sow")
    expect(lifted).to_have_text("1, 3, 4, 6, 8, …")
    expect(answer).to_contain_text("Have you met")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", [(360, 740), (844, 390)])
def test_an_answer_is_on_screen(new_page, scripts, size):
    page = new_page(*size, java_script_enabled=scripts)
    page.goto("/solitaire/discover/?move=9")
    for guess, answer in [("16", "Yes, 16!"), ("18", "Not 18, but 17")]:
        page.locator("#guess").fill(guess)
        press(page, "Play on and check")
        expect(page.get_by_text(answer, exact=True)).to_be_in_viewport(ratio=1)
        expect(page.locator("#guess")).to_be_in_viewport(ratio=1)
    page.goto("/solitaire/schroeder/")
    page.get_by_label("To", exact=True).fill("40")
    press(page, "Test")
    expect(page.locator(".banner", has_text="in 39.")).to_be_in_viewport(ratio=1)


def test_the_next_answer_stays_covered_while_the_stones_travel(page):
    page.goto("/solitaire/discover/?move=4")
    expect(page.locator("#head .count")).to_have_text("?")
    expect(page.locator("#head i").first).to_be_hidden()
    # With no reply, the page stays as the animation leaves it.
    page.route("**/discover/?move=5", lambda route: None)
    page.click("#head")
    count = page.locator('[data-hole="6"] .count')
    expect(count).to_have_text("9")
    assert count.is_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_jump_is_made_once(new_page, scripts):
    page = new_page(java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/solitaire/")
    jump, prompt = page.get_by_label("Jump to move"), page.locator(".prompt")
    jump.fill("2")
    press(page, "Go")
    expect(prompt).to_have_text("After move 2")
    press(page, "Sow")
    expect(prompt).to_have_text("After move 3")
    expect(jump).to_be_empty()
    page.get_by_label("Holes", exact=True).fill("13")
    press(page, "Go")
    expect(prompt).to_have_text("Sow the leftmost hole")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_range_and_the_pictures_size_outlast_each_other(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/solitaire/schroeder/?last=40")
    size, last = page.get_by_label("in the picture"), page.get_by_label("To", exact=True)
    size.fill("20")
    press(page, "Draw")
    expect(page.locator("#picture")).to_contain_text("move 32")
    expect(last).to_have_value("40")
    last.fill("500")
    press(page, "Test")
    expect(page.locator(".problem")).to_contain_text("315")
    expect(size).to_have_value("20")


def test_nothing_offers_to_play_a_board_without_a_move(page):
    page.goto("/solitaire/?holes=1")
    expect(page.get_by_text("Sow")).to_have_count(0)
    expect(page.locator(".transport")).to_be_hidden()


def test_the_refusal_of_a_set_up_goes_once_play_goes_on(page):
    page.goto("/solitaire/?holes=0")
    expect(page.get_by_text("That could not be played")).to_be_visible()
    press(page, "Sow")
    expect(page.get_by_text("That could not be played")).to_have_count(0)
