"""The New game sheet, the sound switch, the navigation and the cards at the end."""

import pytest
from playwright.sync_api import expect

from games.engine import Position
from tests.browser.acts import choose, finish, finish_unseen, pit, position, settle
from tests.browser.test_clicks import centre, click_twice
from tests.browser.test_every_page import check
from tests.browser.test_pace import set_up

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("opener", ["#new-game", "#opponent"])
def test_the_sheet_starts_a_game_and_the_same_again_is_one_more_tap(new_page, opener, scripts):
    page = new_page(360, 740, java_script_enabled=scripts)
    page.goto("/")
    page.click(opener)
    page.get_by_role("radio", name="Careful").check()
    page.click(".variant summary")
    page.get_by_role("radio", name="6", exact=True).check()
    for _ in range(2):
        with page.expect_navigation():
            page.get_by_role("button", name="Start").press("Enter")
        assert (page.inner_text("#opponent"), position(page)) == ("Careful", str(Position.start(6)))
        page.locator(opener).press("Enter")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_sheet_names_two_on_one_device_and_gets_a_link(new_page, scripts):
    page = new_page(360, 740, java_script_enabled=scripts)
    page.goto("/")
    page.click("#new-game")
    page.get_by_label("Two on one device").check()
    page.get_by_label("Your name").fill("Maya")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt").last).to_contain_text("Maya")
    page.click("#new-game")
    page.get_by_label("A friend by link").check()
    page.get_by_role("button", name="Get a link" if scripts else "Start").click()
    expect(page.locator(".prompt")).to_have_text("Waiting for your friend")


def test_the_sheet_says_that_a_game_is_kept_only_if_it_is(page):
    choose(page, speed="off")
    for is_kept in (False, True):
        page.locator("#new-game").press("Enter")
        page.wait_for_selector("#sheet[open]")
        expect(page.locator(".if-kept")).to_be_visible(visible=is_kept)
        page.keyboard.press("Escape")
        pit(page, 3).dispatch_event("click")
        settle(page)


def test_a_tap_on_the_words_of_a_switch_turns_it(page):
    page.goto("/settings/")
    page.get_by_text("Stones on wood").click()
    expect(page.locator("[name=sound]")).to_be_checked()


def test_sound_is_switched_at_once_and_stays_so(page):
    page.goto("/")
    with page.expect_response("**/look/"):
        page.get_by_role("button", name="Sound off").click()
    expect(page.locator("html")).to_have_attribute("data-sound", "")
    page.reload()
    expect(page.get_by_role("button", name="Sound on")).to_be_visible()


def test_five_labelled_places_fit_the_smallest_phone_and_the_daily_mark_goes_by_itself(new_page):
    page = new_page(320, 568)
    choose(page, speed="off")
    places = page.locator(".places > *")
    assert [text.split()[0] for text in places.all_inner_texts()] == [
        *("Play", "Daily", "Puzzles", "Friends", "More")
    ]
    for box in (place.bounding_box() for place in places.all()):
        assert min(box["width"], box["height"]) >= 44
        assert box["x"] + box["width"] <= 320
    page.goto("/daily/")
    expect(page.locator("#daily-badge")).to_be_visible()
    finish(page)
    expect(page.locator("#daily-badge")).to_be_hidden()


@pytest.mark.parametrize("size", [(320, 568), (844, 390)])
def test_a_heavy_loss_fits_and_its_rung_is_the_sheets_next_choice(new_page, size):
    page = new_page(*size, reduced_motion="reduce")
    choose(page, level="sharp", seeds=6, speed="off")
    finish_unseen(page)
    assert page.locator(".over-board").evaluate("(card) => card.scrollHeight <= card.clientHeight")
    page.get_by_role("button", name="Try Crafty").click()
    expect(page.locator("#opponent")).to_have_text("Crafty")
    page.locator("#opponent").press("Enter")
    expect(page.locator("#level-crafty")).to_be_checked()
    check(page)


def test_a_double_tap_on_the_plate_chooses_nobody(new_page):
    page = new_page(360, 740)
    choose(page, level="sleepy")
    click_twice(page, centre(page.locator("#opponent")))
    expect(page.locator("#sheet")).to_be_visible()
    expect(page.locator("#level-sleepy")).to_be_checked()


def test_a_late_tap_does_not_press_the_result_that_comes_up_beneath_it(new_page, site):
    page = new_page(360, 740, has_touch=True, reduced_motion="reduce")
    set_up(page, site, "0,0,0,0,1,0,24,3,0,0,0,0,0,20,s", speed="off")
    # However busy the machine, the result is still fresh.
    page.evaluate("""() => {
      const wait = setTimeout;
      window.setTimeout = (action, ms) => wait(action, ms > 1000 ? 1e7 : ms);
    }""")
    pit(page, 5).tap()
    page.wait_for_selector(".over-board")
    page.wait_for_timeout(600)
    page.touchscreen.tap(*centre(page.locator("#again")))
    page.wait_for_timeout(300)
    page.reload()
    expect(page.locator(".over-board")).to_be_visible()
