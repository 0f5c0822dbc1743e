"""Pages that keep themselves up to date."""

import pytest
from playwright.sync_api import expect

from tests.browser.acts import choose, pit, same_visitor, shows
from tests.support.visitor import Visitor

pytestmark = pytest.mark.browser

SHOW_OR_HIDE = """(isHidden) => {
  Object.defineProperty(document, "hidden", { value: isHidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
WATCH_STREAMS = """
  window.streams = [];
  window.EventSource = class extends EventSource {
    constructor(address) { super(address); streams.push(this); }
  };
"""
OPEN_STREAMS = "streams.filter((stream) => stream.readyState === EventSource.OPEN).length"


@pytest.fixture
def page(new_page):
    """A request that passes through the service worker cannot be refused by the test."""
    page = new_page(service_workers="block")
    page.add_init_script(WATCH_STREAMS)
    return page


@pytest.fixture
def host(site):
    return Visitor(site.port)


@pytest.fixture
def link(page, host, site):
    """The page's visitor is the guest in this game, and waits for the host's move."""
    choose(page, speed="off")
    return host.befriend(same_visitor(page, site.port))


def has_streams(page, count):
    page.wait_for_function(f"() => {OPEN_STREAMS} === {count}")


def test_an_idle_game_asks_at_most_four_times_a_minute(page, link):
    page.clock.install()
    page.goto(link)
    has_streams(page, 1)
    page.wait_for_timeout(500)  # For what it asks when its stream opens.
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    for _ in range(12):
        page.clock.run_for(10_000)
        page.wait_for_timeout(100)
    assert 1 <= len(asked) <= 8


def test_a_hidden_tab_lets_go_and_misses_nothing(page, host, link):
    page.goto(link)
    has_streams(page, 1)
    page.evaluate(SHOW_OR_HIDE, True)
    has_streams(page, 0)
    moved = host.submit(link, pit="1")
    page.evaluate(SHOW_OR_HIDE, False)
    shows(page, moved.position)
    has_streams(page, 1)


def test_without_a_stream_a_poll_does_the_job(page, host, link):
    page.route("**/events/*", lambda route: route.fulfill(status=204))
    page.goto(link)
    shows(page, host.submit(link, pit="1").position)
    assert page.evaluate(OPEN_STREAMS) == 0


def test_the_friends_list_and_its_badge_follow_a_move(page, host, link):
    page.goto("/friend/")
    has_streams(page, 1)
    expect(page.locator("#lists")).not_to_contain_text("Your turn")
    host.submit(link, pit="1")
    expect(page.locator("#lists")).to_contain_text("Your turn")
    expect(page.locator("#friends-badge")).to_contain_text("1")


def test_a_game_against_a_quick_computer_needs_no_stream_and_one_request_a_turn(page):
    choose(page, speed="off")
    asked = []
    page.on("request", lambda request: "/static/" in request.url or asked.append(request.method))
    pit(page, 1).click()
    expect(page.locator(".turns li")).to_have_count(2)
    assert (asked, page.evaluate("streams.length")) == (["POST"], 0)


def test_a_new_game_sheet_that_cannot_be_fetched_says_so(page):
    page.goto("/")
    page.context.set_offline(True)
    page.locator(".controls").get_by_role("button", name="New game").click()
    expect(page.locator("#toast")).to_contain_text("could not be loaded")
    page.context.set_offline(False)
    page.locator(".controls").get_by_role("button", name="New game").click()
    expect(page.locator("#start")).to_be_visible()
