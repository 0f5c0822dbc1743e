"""What a player does in a browser."""

import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.people import SETTINGS
from tests.support.visitor import Visitor

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"
AFTER_3 = "4,4,0,5,5,5,1,4,4,4,4,4,4,0,s"
_SEED_FOR_SEED = """(counts) => counts.every((count, index) => {
  const hole = document.querySelector(`#board [data-hole="${index}"]`);
  const told = hole.querySelector(".count").textContent;
  return told === count && hole.querySelectorAll("i").length === Number(count);
})"""


def pit(page, number):
    return page.locator(f"#board-pit-{number}")


def settle(page):
    page.wait_for_selector("body:not(:has(.is-busy, [data-awaits-computer]))", state="attached")


def position(page):
    return page.get_attribute("#board", "data-position")


def shows(page, notation):
    """Wait until the board has this position, in its markup and seed for seed."""
    expect(page.locator("#board")).to_have_attribute("data-position", notation)
    page.wait_for_function(_SEED_FOR_SEED, arg=notation.split(",")[:14])


def choose(page, *switches, **choices):
    """Save settings without drawing their page, and open the board."""
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', page.request.get("/").text())[1]
    form = SETTINGS | choices | dict.fromkeys(switches, "on") | {"csrfmiddlewaretoken": token}
    assert page.request.post("/settings/", form=form).ok
    page.goto("/")


def sow_any(page):
    page.locator("#board button[name=pit]").first.dispatch_event("click")
    settle(page)


def finish(page):
    settle(page)
    while page.locator("#board button[name=pit]").count():
        sow_any(page)


def same_visitor(page, port):
    """Someone with the page's cookies, who acts behind its back."""
    visitor = Visitor(port)
    visitor.cookies.load({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    return visitor


def finish_unseen(page):
    """Play the page's game to its end behind its back, which is far quicker, and reload."""
    address = urlsplit(page.url)
    same_visitor(page, address.port).finish(address.path)
    page.reload()


def hold_replies(page):
    """Keep the requests for a reply waiting, which only a new game or Perfect needs."""
    held = []

    def sort(route):
        if "action=reply" in (route.request.post_data or ""):
            held.append(route)
        else:
            route.continue_()

    page.route("**/", sort)
    return held


def let_a_second_pass(page):
    """Move the page's clock on, so that the next press is not taken for half of a double one."""
    page.evaluate("() => { const now = Date.now; Date.now = () => now() + 1000; }")
