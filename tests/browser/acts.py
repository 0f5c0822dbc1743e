"""What a player does in a browser."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from benchmarks.visitor import Visitor

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"
AFTER_3 = "4,4,0,5,5,5,1,4,4,4,4,4,4,0,s"


def pit(page, number):
    return page.locator(f"#board-pit-{number}")


def settle(page):
    page.wait_for_selector("body:not(:has(.is-busy, [data-awaits-computer]))", state="attached")


def position(page):
    return page.get_attribute("#board", "data-position")


def shows(page, notation):
    """Wait until the board has this position, in its markup and seed for seed."""
    expect(page.locator("#board")).to_have_attribute("data-position", notation)
    for hole, count in enumerate(notation.split(",")[:14]):
        expect(page.locator(f"#board [data-hole='{hole}'] i")).to_have_count(int(count))
        expect(page.locator(f"#board [data-hole='{hole}'] .count")).to_have_text(count)


def choose(page, *switches, **choices):
    page.goto("/settings/")
    for name, value in choices.items():
        page.check(f"[name={name}][value='{value}']")
    for name in switches:
        page.check(f"[name={name}]")
    page.get_by_role("button", name="Save").click()
    page.wait_for_selector("#board")


def sow_any(page):
    page.locator("#board button[name=pit]").first.click()
    settle(page)


def finish(page):
    settle(page)
    while page.locator("#board button[name=pit]").count():
        sow_any(page)


def finish_unseen(page):
    """Play the page's game to its end behind its back, which is far quicker, and reload."""
    address = urlsplit(page.url)
    visitor = Visitor(address.port)
    visitor.cookies.load({cookie["name"]: cookie["value"] for cookie in page.context.cookies()})
    visitor.finish(address.path)
    page.reload()


def hold_replies(page):
    """Keep the requests for the computer's reply waiting. Returns them."""
    held = []

    def sort(route):
        if "action=reply" in (route.request.post_data or ""):
            held.append(route)
        else:
            route.continue_()

    page.route("**/", sort)
    return held
