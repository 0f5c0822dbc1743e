import re

import pytest
from playwright.sync_api import expect

from games.engine import Position, replay
from tests.browser.acts import pit, settle, shows

pytestmark = pytest.mark.browser


def after(pits):
    return str(replay(Position.start(), pits)[-1].after)


def paste(page, text):
    page.get_by_label("Position or game").fill(text)
    page.get_by_role("button", name="Analyse", exact=True).click()
    page.wait_for_url(re.compile("position="))


def test_stepping_back_and_on_again_walks_the_same_game(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/analysis/set-up/")
    paste(page, "1234")
    for key, pits in [
        ("ArrowLeft", "123"),
        ("ArrowLeft", "12"),
        ("ArrowRight", "123"),
        ("ArrowRight", "1234"),
        ("ArrowLeft", "123"),
    ]:
        page.keyboard.press(key)
        shows(page, after(pits))
    page.keyboard.press("Home")
    expect(page.locator(".shown-game")).to_contain_text("Move 0 of 4")
    page.reload()
    page.keyboard.press("End")
    expect(page).to_have_url(re.compile("s&game=1234$"))


def test_the_best_pit_or_any_other_branches(new_page):
    page = new_page(reduced_motion="reduce")
    page.goto("/analysis/?game=12&ahead=34")
    pit(page, 3).click()
    expect(page).to_have_url(re.compile("ahead=4&game=123$"))
    settle(page)
    page.get_by_role("link", name="Back").click()
    shows(page, after("12"))
    page.get_by_role("link", name="Best pit").click()
    expect(page).to_have_url(re.compile("s&left=1234&game=125$"))
    expect(page.get_by_role("link", name="Next")).to_be_disabled()
    settle(page)
    page.get_by_role("link", name="Back to the line").click()
    expect(page).to_have_url(re.compile("ahead=34&game=12$"))


def test_the_list_of_sowings_can_be_copied_and_pasted(page):
    page.goto("/analysis/?game=36215")
    page.locator(".card:has(> h2:text-is('Moves'))").select_text()
    copied = page.evaluate("getSelection().toString()")
    page.goto("/analysis/set-up/")
    paste(page, copied)
    shows(page, after("36215"))


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (844, 390), (1366, 768)])
def test_the_buttons_are_in_view(new_page, size):
    page = new_page(*size)
    page.goto("/analysis/?position=6,0,6,5,0,0,10,0,0,0,2,2,1,14,s&game=1&ahead=64")
    for target in page.locator("button[name=pit], .controls .button, .shown-game > a").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= size[1]


@pytest.mark.parametrize("scripts", [True, False])
def test_back_from_the_board_finds_the_position_that_was_set_up(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/analysis/set-up/")
    page.locator("[name=h0]").fill("0" if scripts else "1")
    if scripts:
        page.get_by_role("group", name="Your pit 1").get_by_label("One more").click()
    page.locator("[name=turn][value=n]").check()
    page.get_by_role("button", name="Find the best move").click()
    expect(page).to_have_url(re.compile("position=1,4,4,4,4,4,0,4,4,4,4,4,4,0,n$"))
    page.go_back()
    expect(page.locator("[name=h0]")).to_have_value("1")
    expect(page.locator("[name=turn][value=n]")).to_be_checked()
    if scripts:
        expect(page.locator("output")).to_have_text("45")


def test_a_board_is_typed_in_one_go_and_the_answer_is_the_whole_turn(new_page):
    page = new_page(360, 740, has_touch=True)
    page.goto("/analysis/set-up/")
    page.locator("[name=h0]").tap()
    page.keyboard.type("0 0 12 0 2 1 ")
    page.locator("[name=h6]").tap()
    page.keyboard.type("14 1, 0,0")
    for key in ("Tab", "0", "Tab", "0", "Space", "3", "Comma", "9"):
        page.keyboard.press(key)
    page.keyboard.press("Enter")
    shows(page, "0,0,12,0,2,1,14,1,0,0,0,0,3,9,s")
    page.goto("/analysis/set-up/")
    page.locator("[name=h0]").tap()
    page.keyboard.type("0 0 0 0 2 1")
    page.get_by_role("button", name="Mirror my row").tap()
    page.get_by_role("button", name="Find the best move").tap()
    shows(page, "0,0,0,0,2,1,0,0,0,0,0,2,1,0,s")
    expect(page.locator(".prompt")).to_have_text(re.compile(r"^Play (pit )?\d(, \d)*(, then \d)?$"))
    pit(page, 5).dispatch_event("click")
    settle(page)
    expect(page.locator(".plate")).to_have_text(["You", "Them"])


def typed_counts(page):
    return [field.input_value() for field in page.locator(".bowl input").all()]


@pytest.mark.parametrize(
    ("keys", "counts"),
    [
        ("21", "4 4 4 4 4 21 0 4"),
        ("1 0", "4 4 4 4 4 1 0 4"),
        ("10", "4 4 4 4 4 10 0 4"),
        ("2,40, 1", "4 4 4 4 4 2 40 1"),
        ("2,,1", "4 4 4 4 4 2 0 1"),
    ],
)
def test_only_a_separator_ends_a_number(page, keys, counts):
    page.goto("/analysis/set-up/")
    page.locator("[name=h5]").click()
    page.keyboard.type(keys)
    assert typed_counts(page)[:8] == counts.split()


def test_counts_that_are_pasted_into_a_hole_fill_those_after_it(page):
    page.goto("/analysis/set-up/")
    page.locator("[name=h0]").click()
    page.keyboard.insert_text("21, 1, 0 3")
    assert typed_counts(page)[:5] == ["21", "1", "0", "3", "4"]
    expect(page.locator("output")).to_have_text("57")


@pytest.mark.parametrize("query", ["seeds=4", "seeds=6", "rules=no-capture&seeds=3"])
def test_a_drag_over_part_of_the_moves_copies_the_whole_game(page, query):
    page.goto(f"/analysis/?game=1234&{query}")
    expect(page.locator(".proving")).to_have_count(0)  # Its end draws the list anew.
    board = page.locator("#board")
    reached = [board.get_attribute(name) for name in ("data-position", "data-rules")]
    moves = page.locator(".turns:not(.line) li")
    moves.first.drag_to(moves.nth(1))
    copied = page.evaluate("getSelection().toString()")
    page.goto("/analysis/set-up/")
    paste(page, copied)
    assert [board.get_attribute(name) for name in ("data-position", "data-rules")] == reached


def test_a_step_into_a_friend_game_opens_the_refusal_that_links_to_it(new_page):
    host, guest = new_page(reduced_motion="reduce"), new_page(reduced_motion="reduce")
    host.goto("/friend/")
    host.get_by_role("button", name="Get a link").click()
    guest.goto(link := host.locator(".share p").text_content())
    guest.get_by_label("Your nickname").press("Enter")
    for page, pits in [(host, "36"), (guest, "21")]:
        for number in pits:
            page.locator(f"button[name=pit][value='{number}']").dispatch_event("click")
            settle(page)
    shows(host, after("3621"))
    host.goto("/analysis/?game=362")
    pit(host, 1).click()
    host.get_by_role("link", name="Go to that game").click()
    expect(host).to_have_url(link)
