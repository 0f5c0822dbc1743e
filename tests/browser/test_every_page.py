"""No axe violation in either theme, and a fit on the smallest phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.acts import choose, finish_unseen, let_a_second_pass

pytestmark = pytest.mark.browser

PATHS = [
    "/",
    "/new/",
    "/new/?rules=avalanche",
    "/settings/",
    "/how-to-play/",
    "/new/?rules=oware",
    "/oware/",
    "/teachers/",
    "/join/",
    "/learn/oware/5/",
    "/avalanche/",
    "/which-mancala/",
    "/which-mancala/?step=last-seed",
    "/faq/",
    "/help/",
    "/puzzles/round/?round=yynyy",
    "/learn/",
    "/learn/8/?pit=1",
    "/learn/10/",
    "/learn/tips/",
    "/puzzles/",
    "/puzzles/themes/",
    "/daily/",
    "/daily/results/",
    "/daily/archive/",
    "/nowhere/",
    "/offline/",
    "/daily/2026-03-01/best/",
    "/friend/",
    "/groups/",
    "/notifications/",
    "/me/",
    "/me/code/",
    "/me/restore/",
    "/me/delete/",
    "/analysis/",
    "/analysis/?seeds=6",
    "/analysis/?game=12&ahead=34",
    "/analysis/?rules=avalanche&you=1",
    "/analysis/set-up/",
    "/analysis/?text=7",
    "/solitaire/",
    "/solitaire/?row=-1",
    "/solitaire/?board=endless&move=1e18",
    "/solitaire/discover/?move=5",
    "/solitaire/knott/?first=99990&last=100000",
    "/solitaire/schroeder/",
    "/solitaire/endings/",
    "/solitaire/about/",
    "/solitaire/?hide=laws",
    "/solitaire/teachers/",
    "/solitaire/worksheet/",
]


# Every rule is tried on the smallest phone. Only these can differ in the other theme and size.
BY_LOOK = {"runOnly": ["color-contrast", "link-in-text-block", "aria-hidden-focus", "region"]}


def check(page):
    # A chosen option is painted over words that have no span, and axe does not see that.
    expect(page.locator(".choices input:not(:has(+ span))")).to_have_count(0)
    page.evaluate(Axe().axe_script)
    for theme, width, options in (("dark", 1366, BY_LOOK), ("light", 320, {})):
        # Without motion, no colour is caught half way through a fade.
        page.emulate_media(color_scheme=theme, reduced_motion="reduce")
        page.set_viewport_size({"width": width, "height": 640})
        options = options | {"resultTypes": ["violations"]}
        run = "async (options) => (await axe.run(options)).violations"
        assert page.evaluate(run, options) == [], page.url
        assert page.evaluate("document.documentElement.scrollWidth") <= width, page.url


def test_the_pages_as_a_new_visitor_finds_them(page):
    for path in PATHS:
        page.goto(path)
        check(page)


def test_the_pages_that_come_with_playing(page, new_page):
    choose(page, opponent="shared", speed="off", seeds=3)
    check(page)
    finish_unseen(page)
    check(page)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#try-again")).to_be_visible()
    check(page)
    page.click("#try-again")
    check(page)
    page.goto("/daily/")
    finish_unseen(page)
    page.wait_for_selector("[data-shares]")
    check(page)
    page.click("#review")
    check(page)
    page.goto("/puzzles/")
    page.click("button[name=nudge]")
    page.wait_for_selector("button[name=answer]")
    let_a_second_pass(page)
    page.click("button[name=answer]")
    page.wait_for_selector("#next-puzzle")
    check(page)
    for path in ("/daily/results/", "/me/"):
        page.goto(path)
        check(page)
    for path, button in (("/me/code/", "Show my code"), ("/friend/", "Get a link")):
        page.goto(path)
        page.get_by_role("button", name=button).click()
        check(page)
    (guest := new_page()).goto(page.url)
    check(guest)
    guest.click("#join")
    guest.click("#say")
    check(guest)
    guest.get_by_role("button", name="Oops!").click()
    page.wait_for_selector(".bubble")
    check(page)
    for path in (f"{page.url}remove/", "/friend/"):
        page.goto(path)
        check(page)


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (844, 390), (1366, 768)])
def test_the_board_fits_without_scrolling_and_its_targets_are_big_enough(new_page, size):
    page = new_page(*size)
    for path in ("/", "/learn/", "/puzzles/"):
        page.goto(path)
        check_the_board(page, size)


def check_the_board(page, size):
    for target in page.locator("button[name=pit], .controls .button").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44
        assert box["y"] + box["height"] <= size[1]
    first, last = (page.locator(f"[data-hole='{hole}']").bounding_box() for hole in (0, 5))
    assert (first["x"] == last["x"]) == (size[0] < size[1])
