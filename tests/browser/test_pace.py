"""Watching, skipping and waiting. How long a game takes is for `benchmarks/site/pace.py`."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, START, choose, pit, position, settle, shows
from tests.browser.test_clicks import centre
from tests.browser.test_friends import seat
from tests.support.server import database_of

pytestmark = pytest.mark.browser

BUSY = "[aria-busy=true]"
# South's pit 1 captures, and the game goes on.
CAPTURE = "1,0,4,4,4,4,7,4,4,4,4,4,4,0,s"
# Seeds never land by themselves, so only a skip can end a sowing.
STALL = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e7); };
}"""
FEEL = """() => {
  window.felt = [];
  navigator.vibrate = (pattern) => felt.push(pattern);
  document.documentElement.toggleAttribute("data-vibration", true);
}"""


@pytest.fixture
def new_page(new_page):
    """A request that passes through the service worker cannot be held back."""
    return partial(new_page, service_workers="block")


def set_up(page, site, notation, **choices):
    # A new number of seeds has the game stored.
    choose(page, seeds=3, **choices)
    with database_of(site) as database:
        database.execute(
            "UPDATE games_game SET start_text = ?1, position_text = ?1 "
            "WHERE id = (SELECT max(id) FROM games_game)",
            [notation],
        )
    page.reload()
    shows(page, notation)


def hold(page, pattern="**/"):
    held = []
    page.route(pattern, lambda route: held.append(route))
    return held


def release(page, held):
    while not held:
        page.wait_for_timeout(20)
    held.pop().continue_()


def stop_time(page):
    """Timers now wait for `page.clock.run_for`."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)


def test_a_flag_and_its_words_outlast_the_pause_and_then_the_flag_goes(new_page):
    page = new_page(reduced_motion="reduce")
    choose(page)
    stop_time(page)
    pit(page, 3).click()
    page.clock.run_for(500)
    shows(page, AFTER_3)
    expect(page.locator(".store .flag")).to_have_text("Go again!")
    page.clock.run_for(1000)
    expect(page.locator(".flag")).to_have_count(0)
    expect(page.locator(".latest")).to_have_text("You go again!")


def test_a_capture_can_still_be_read_when_the_computer_begins(new_page, site):
    page = new_page(reduced_motion="reduce")
    set_up(page, site, CAPTURE)
    stop_time(page)
    with page.expect_response("**/"):
        pit(page, 1).click()
    page.wait_for_timeout(200)
    page.clock.run_for(600)
    expect(page.locator(".far.chosen.marked")).to_have_count(1)
    expect(page.locator(".latest")).to_have_text("You captured 5 seeds!")


@pytest.mark.parametrize("how", ["pit", "store", "wood", "click", "2", "Enter", "Space"])
def test_a_press_finishes_the_sowing_and_the_reply_and_does_nothing_else(new_page, how):
    page = new_page(has_touch=True)
    choose(page)
    page.evaluate(STALL)
    board = page.locator(".board").bounding_box()
    spots = {
        "pit": centre(pit(page, 2)),
        "store": centre(page.locator(".store.far")),
        "wood": (board["x"] + board["width"] / 2, board["y"] + 3),
    }
    held = hold(page)
    page.keyboard.press("1")
    page.wait_for_selector(".hand", state="attached")
    if how in spots:
        page.touchscreen.tap(*spots[how])
    elif how == "click":
        page.mouse.click(*spots["pit"])
    else:
        pit(page, 2).focus()
        page.keyboard.press(how)
    release(page, held)
    page.unroute("**/")
    settle(page)
    expect(page.locator(".turns li").first).to_have_text("You 1")
    expect(page.locator(".turns li")).to_have_count(2)
    expect(page.locator(".lands, .flag")).to_have_count(0)


@pytest.mark.parametrize("device", ["finger", "mouse", "key"])
def test_impatient_presses_sow_nothing_but_a_later_one_is_shown_in_full(new_page, device):
    page = new_page(has_touch=True)
    choose(page, "one_tap")
    page.evaluate(STALL)
    # The presses are 300 ms apart by the page's reckoning, however slow the machine is.
    page.evaluate(
        "window.now = 0; Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now })"
    )
    spot = centre(pit(page, 6))
    press = {
        "finger": lambda: page.touchscreen.tap(*spot),
        "mouse": lambda: page.mouse.click(*spot),
        "key": lambda: page.keyboard.press("6"),
    }[device]
    page.keyboard.press("3")
    for _ in range(3):
        press()
        settle(page)
        page.evaluate("now += 300")
    shows(page, AFTER_3)
    # Someone who keeps pressing gets their move in the end.
    press()
    expect(page.locator(".hand i")).to_have_count(5)


def test_the_double_click_that_sows_does_not_skip(page):
    choose(page)
    page.evaluate(STALL)
    with page.expect_response("**/"):
        pit(page, 3).dblclick()
    page.wait_for_timeout(300)
    expect(page.locator(".hand i")).to_have_count(4)
    assert position(page) == START


def test_one_tap_sows_the_only_legal_pit(new_page, site):
    page = new_page(has_touch=True)
    set_up(page, site, "0,0,0,5,0,0,19,4,4,4,4,4,4,0,s", opponent="shared", speed="off")
    pit(page, 4).tap()
    shows(page, "0,0,0,0,1,1,20,5,5,4,4,4,4,0,n")


def test_a_button_shows_a_wait_only_after_a_while_and_nothing_moves(new_page):
    page = new_page(reduced_motion="reduce")
    choose(page)
    hint, held = page.locator("#hint"), hold(page, "**/hint/")
    hint.hover()
    box = hint.bounding_box()
    stop_time(page)
    hint.click()
    page.clock.run_for(290)
    expect(page.locator(BUSY)).to_have_count(0)
    page.clock.run_for(20)
    expect(page.locator(BUSY)).to_have_id("hint")
    assert "gradient" in hint.evaluate("(hint) => getComputedStyle(hint).backgroundImage")
    assert hint.bounding_box() == box
    release(page, held)
    expect(page.locator(".note")).to_be_visible()
    page.clock.run_for(1000)
    expect(page.locator(BUSY)).to_have_count(0)


def test_a_pit_waits_once_its_seeds_have_landed_and_then_the_computers_plate(page):
    choose(page, level="perfect", seeds=6)  # Any other replies in the sowing's own answer.
    page.evaluate(STALL)
    held = hold(page)
    page.keyboard.press("2")
    page.wait_for_timeout(500)
    expect(page.locator(BUSY)).to_have_count(0)
    page.keyboard.press("1")
    expect(page.locator(BUSY)).to_have_id("board-pit-2")
    expect(page.locator(".prompt")).to_have_text("Sending your move…")
    # The stripes never end, which must not trip a second skip.
    page.keyboard.press("1")
    release(page, held)
    expect(page.locator(f".store.far .plate{BUSY}")).to_be_visible()
    expect(page.locator(BUSY)).to_have_count(1)
    release(page, held)
    page.unroute("**/")
    settle(page)
    page.wait_for_timeout(400)
    expect(page.locator(BUSY)).to_have_count(0)


def test_a_closed_dialogs_wait_shows_on_its_opener(page, new_page):
    seat(page, new_page())
    settle(page)
    held = hold(page)
    page.click("#resign")
    page.get_by_role("button", name="Yes, resign").click()
    expect(page.locator(BUSY)).to_have_id("resign")
    release(page, held)
    expect(page.locator(".latest")).to_have_text("You resigned.")
    expect(page.locator(BUSY)).to_have_count(0)


def test_a_button_that_queues_behind_a_slow_sowing_shows_it(page):
    choose(page, speed="off")
    pit(page, 3).click()
    shows(page, AFTER_3)
    held = hold(page)
    pit(page, 6).click()
    page.click("#undo")
    expect(page.locator(f"#undo{BUSY}")).to_be_visible()
    release(page, held)
    page.unroute("**/")
    settle(page)
    expect(page.locator(BUSY)).to_have_count(0)


@pytest.mark.parametrize("control", [".colophon a >> nth=0", "main form .primary"])
def test_leaving_the_page_shows_until_it_comes_back_from_the_cache(page, control):
    page.goto("/friend/")
    # With no content the page stays, as it does while a slow one loads.
    page.route("**/", lambda route: route.fulfill(status=204))
    page.click(control)
    expect(page.locator(control)).to_have_attribute("aria-busy", "true")
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert page.locator(BUSY).count() == 0


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("/settings/", "Download my data"),
        ("/me/delete/", "download them"),
        ("/solitaire/?move=2", "All moves as CSV"),
        ("/solitaire/knott/", "CSV"),
    ],
)
def test_a_download_leaves_no_wait_behind(page, path, name):
    choose(page)
    page.goto(path)
    with page.expect_download():
        page.get_by_role("link", name=name).click()
    page.wait_for_timeout(400)
    assert page.locator(BUSY).count() == 0


@pytest.mark.parametrize(
    ("name", "keys"), [("Rules and lessons", ["ControlOrMeta"]), ("Privacy", [])]
)
def test_a_new_tab_or_a_jump_within_the_page_is_no_wait(page, name, keys):
    page.goto("/faq/")
    for _ in range(2):
        page.locator(".colophon").get_by_role("link", name=name).click(modifiers=keys)
        page.wait_for_timeout(500)
        assert page.locator(BUSY).count() == 0


def test_own_captures_and_free_turns_vibrate_while_the_setting_is_on(page, site):
    set_up(page, site, "1,0,4,4,2,1,7,4,4,4,4,4,4,0,s", speed="off")
    page.evaluate(FEEL)
    page.evaluate("document.documentElement.removeAttribute('data-vibration')")
    pit(page, 6).click()
    settle(page)
    assert page.evaluate("felt") == []
    page.evaluate("document.documentElement.toggleAttribute('data-vibration')")
    for count, number in enumerate((5, 1), 1):
        pit(page, number).click()
        settle(page)
        assert len(page.evaluate("felt")) == count


def test_the_computers_free_turn_does_not_vibrate(page, site):
    set_up(page, site, "2,4,4,4,4,4,12,0,0,0,0,2,1,11,s", speed="off")
    page.evaluate(FEEL)
    pit(page, 1).click()
    settle(page)
    expect(page.locator("#announcer")).to_contain_text("Eager goes again!")
    assert page.evaluate("felt") == []


def test_a_skipped_free_turn_does_not_vibrate(page):
    choose(page)
    page.evaluate(STALL)
    page.evaluate(FEEL)
    page.keyboard.press("3")
    page.keyboard.press("3")
    shows(page, AFTER_3)
    assert page.evaluate("felt") == []


def test_sound_follows_its_switch_without_a_reload(page):
    choose(page, opponent="shared", speed="off")
    page.evaluate("() => { window.tones = 0; OscillatorNode.prototype.stop = () => tones++; }")
    for number, is_on in ((3, True), (1, False)):
        page.evaluate("tones = 0; document.documentElement.toggleAttribute('data-sound')")
        pit(page, number).click()
        settle(page)
        assert (page.evaluate("tones") > 0) is is_on
