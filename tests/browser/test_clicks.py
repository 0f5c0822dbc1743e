"""A tap does only what it was aimed at."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, START, choose, finish_unseen, pit, position, settle, shows
from tests.browser.test_friends import seat
from tests.support.server import database_of

pytestmark = pytest.mark.browser


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def click_twice(page, spot, counted=False):
    """Two clicks 150 ms apart. A mouse counts them as a double click, and a finger may not."""
    if not counted:
        page.clock.set_fixed_time("2027-01-01")  # They stay that close on a busy machine.
    page.mouse.move(*spot)
    for count in (1, 2 if counted else 1):
        page.mouse.down(click_count=count)
        page.mouse.up(click_count=count)
        page.wait_for_timeout(150)


def is_still(page, notation):
    page.wait_for_timeout(300)
    page.reload()
    return position(page) == notation


def slow_down(page):
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)


@pytest.mark.parametrize("device", ["mouse", "finger"])
@pytest.mark.parametrize(
    ("opener", "opened", "scripts"),
    [("#new-game", "#sheet", True), ("#more", "#menu", True), ("#more", "#menu", False)],
)
def test_dismissing_presses_nothing_beneath(new_page, opener, opened, device, scripts):
    page = new_page(1366, 768, has_touch=True, java_script_enabled=scripts)
    choose(page, "one_tap", speed="off")
    pit(page, 3).click()
    expect(page.locator("#board")).to_have_attribute("data-position", AFTER_3)
    spot = centre(pit(page, 6))
    page.click(opener)
    expect(page.locator(opened)).to_be_visible()
    (page.mouse.click if device == "mouse" else page.touchscreen.tap)(*spot)
    expect(page.locator(opened)).to_be_hidden()
    assert is_still(page, AFTER_3)


@pytest.mark.parametrize(("opener", "opened"), [("#resign", "#confirm"), ("#more", "#menu")])
def test_the_keyboard_cannot_reach_the_board_behind(new_page, opener, opened):
    page, guest = new_page(360, 740), new_page()
    seat(page, guest)
    settle(page)
    page.locator(opener).press("Enter")
    for key in ["Tab"] * 12 + ["Shift+Tab"] * 12:
        page.keyboard.press(key)
        assert not page.evaluate("document.activeElement.closest('#table')")
    page.keyboard.press("1")
    page.keyboard.press("Escape")
    expect(page.locator(opened)).to_be_hidden()
    expect(page.locator("[inert]")).to_have_count(0)
    pit(page, 1).focus()
    expect(pit(page, 1)).to_be_focused()
    assert is_still(page, START.replace("4", "3"))


@pytest.mark.parametrize("scripts", [True, False])
def test_resigning_is_asked_first_and_can_be_called_off(new_page, scripts):
    host, guest = new_page(), new_page(java_script_enabled=scripts)
    host.goto("/friend/")
    host.get_by_role("button", name="Get a link").click()
    guest.goto(host.inner_text(".share p"))
    guest.click("#join")
    for answer in ("Keep playing", "Yes, resign"):
        guest.locator("#resign").press("Enter")
        expect(guest.locator("#board")).to_be_visible(visible=scripts)
        guest.get_by_role("button", name=answer).press("Enter")
        expect(guest.locator("#confirm")).to_be_hidden()
    expect(guest.locator(".latest")).to_have_text("You resigned.")


def test_a_double_tap_sows_once_though_ios_counts_each_tap_as_a_first(new_page):
    page = new_page(360, 740, has_touch=True)
    choose(page, "one_tap", opponent="shared", speed="off", seeds=3)
    # Sowings are counted and held back, so the pit can be sown again, as after a quick reply.
    page.evaluate("""() => {
      const pit = document.getElementById("board-pit-4");
      window.sent = 0;
      pit.form.addEventListener("submit", (event) => {
        event.preventDefault();
        event.stopImmediatePropagation();
        sent += 1;
      }, true);
      for (const _ of [1, 2]) {
        pit.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, pointerType: "touch" }));
        pit.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
      }
    }""")
    assert page.evaluate("sent") == 1


def over_a_pit(page, button):
    """A spot on a button that has one of the player's pits beneath it."""
    box = button.bounding_box()
    for hole in range(6):
        under = page.locator(f"[data-hole='{hole}']").bounding_box()
        spans = [
            (max(box[at], under[at]), min(box[at] + box[size], under[at] + under[size]))
            for at, size in (("x", "width"), ("y", "height"))
        ]
        if all(end - start > 14 for start, end in spans):
            return [sum(span) / 2 for span in spans]
    raise AssertionError("The button is over no pit.")


@pytest.mark.parametrize("counted", [True, False])
def test_a_double_click_on_start_or_play_again_sows_nothing(new_page, counted):
    page = new_page(844, 390, reduced_motion="reduce")
    choose(page, speed="off")
    pit(page, 6).click()
    settle(page)
    page.click("#new-game")
    with page.expect_navigation():
        click_twice(page, over_a_pit(page, page.locator("#start")), counted)
    assert is_still(page, START)
    finish_unseen(page)
    click_twice(page, over_a_pit(page, page.locator("#again")), counted)
    assert is_still(page, START)


def test_the_second_click_of_a_double_does_nothing_on_the_next_page(page):
    page.goto("/")
    page.mouse.move(*centre(pit(page, 3)))
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert is_still(page, START)


def test_a_fingers_second_tap_does_nothing_on_the_next_page(new_page):
    page = new_page(360, 740, has_touch=True)
    choose(page, speed="off")
    pit(page, 3).click()
    shows(page, AFTER_3)
    undo = page.locator("#undo").bounding_box()
    page.goto("/settings/")
    page.click("#game-choices > summary")
    page.locator("#save").evaluate("(save) => save.scrollIntoView({ block: 'end' })")
    # However slowly the next page comes, the second tap is a quick one.
    page.clock.set_fixed_time("2027-01-01")
    spot = undo["x"] + undo["width"] - 20, centre(page.get_by_role("button", name="Save"))[1]
    with page.expect_navigation():
        page.touchscreen.tap(*spot)
    assert page.evaluate("(at) => document.elementFromPoint(...at).closest('#undo')", spot)
    page.touchscreen.tap(*spot)
    assert is_still(page, AFTER_3)


def at_time(page, milliseconds):
    """The page's clock stands still, so the time between two presses is the same on any machine."""
    page.clock.set_fixed_time(1_800_000_000 + milliseconds / 1000)


def press_twice(page, selector, how, between):
    """A quick double tap, a child's slow and wide one, or Enter twice."""
    x, y = centre(page.locator(selector))
    page.locator(selector).focus()
    at_time(page, 0)
    page.keyboard.press("Enter") if how == "keys" else page.touchscreen.tap(x, y)
    between()
    settle(page)
    at_time(page, 150 if how == "quick" else 600)
    sideways = 25 if how == "slow" else 0
    page.keyboard.press("Enter") if how == "keys" else page.touchscreen.tap(x + sideways, y)
    page.wait_for_timeout(300)
    settle(page)


@pytest.mark.parametrize("how", ["quick", "slow", "keys"])
@pytest.mark.parametrize(
    ("start", "button", "end"),
    [
        ("/learn/5/", "#step-back", "/learn/4/"),
        ("/learn/9/", "#step-next", "/learn/10/"),
        ("/learn/tips/1/1/", "#step-next", "/learn/tips/1/2/"),
        ("/puzzles/5/", "button[name=nudge]", "/puzzles/5/?nudge=1"),
    ],
)
def test_a_double_press_in_a_lesson_or_a_puzzle_is_one_action(
    new_page, site, how, start, button, end
):
    page = new_page(360, 740, has_touch=True)
    choose(page, speed="off")
    page.goto(start)
    press_twice(page, button, how, lambda: page.wait_for_url(site.url + end))
    assert page.url == site.url + end


@pytest.mark.parametrize("how", ["quick", "slow", "keys"])
def test_a_double_press_on_a_reviews_watch_why_plays_its_line_once(new_page, how):
    page = new_page(360, 740, has_touch=True)
    choose(page, opponent="shared", speed="off", seeds=3)
    finish_unseen(page)
    page.click("#review")
    page.wait_for_selector("#watch")
    watching = page.locator(".prompt", has_text="What follows")
    press_twice(page, "#watch", how, watching.wait_for)
    expect(watching).to_be_visible()


def test_a_second_tap_on_next_skips_nothing_while_the_step_is_still_to_come(new_page):
    page, held = new_page(360, 740, has_touch=True), []
    page.goto("/learn/2/")
    page.route("**/learn/3/", lambda route: held.append(route))
    for time in (0, 3000):
        at_time(page, time)
        page.touchscreen.tap(*centre(page.locator("#step-next")))
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    settle(page)
    page.wait_for_timeout(300)
    settle(page)
    expect(page.locator("#board")).to_have_attribute("data-address", "/learn/3/", timeout=1000)


def test_taps_that_are_meant_still_step_through_a_lesson_and_a_game(new_page):
    page = new_page(360, 740, has_touch=True)
    choose(page, speed="off")
    for start, apart, ends in (
        ("/learn/2/", 800, ["/learn/3/", "/learn/4/"]),
        ("/analysis/?game=&ahead=123", 150, [r"game=1\b", r"game=12\b"]),
    ):
        page.goto(start)
        for number, end in enumerate(ends):
            at_time(page, number * apart)
            page.tap("#step-next")
            page.wait_for_url(re.compile(end))


def test_a_double_click_on_undo_undoes_once(page):
    choose(page, opponent="shared", speed="off")
    for number in (3, 6):
        pit(page, number).click()
        settle(page)
    click_twice(page, centre(page.locator("#undo")))
    assert is_still(page, AFTER_3)


def test_holding_enter_sows_once(page):
    choose(page, opponent="shared", speed="off")
    pit(page, 1).focus()
    for _ in range(12):
        page.keyboard.down("Enter")
        page.wait_for_timeout(80)
    page.keyboard.up("Enter")
    assert is_still(page, "0,5,5,5,5,4,0,4,4,4,4,4,4,0,n")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_click_on_a_slow_line_makes_one_code_and_one_invitation(new_page, site, scripts):
    page = new_page(java_script_enabled=scripts)
    slow_down(page)

    def count(table):
        with database_of(site) as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]

    for path, button, table, more in [
        ("/me/code/", "Show my code", "account_restorecode", 1),
        ("/me/code/", "Replace my code", "account_restorecode", 0),
        ("/friend/", "Get a link", "friends_match", 1),
    ]:
        page.goto(path)
        before = count(table)
        (pressed := page.get_by_role("button", name=button)).scroll_into_view_if_needed()
        click_twice(page, centre(pressed), counted=True)
        expect(page.locator(".share p")).to_be_visible()
        assert count(table) == before + more
