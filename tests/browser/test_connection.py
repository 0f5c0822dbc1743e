"""A bad connection loses nothing, even in a browser that cannot play offline."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, START, choose, pit, position, same_visitor, settle, shows

pytestmark = pytest.mark.browser


@pytest.fixture
def new_page(new_page):
    return partial(new_page, service_workers="block")


def lose_the_answer(route):
    """Let the request arrive, but keep its cookies from the browser."""
    context = route.request.frame.page.context
    cookies = context.cookies()
    route.fetch()
    context.clear_cookies()
    context.add_cookies(cookies)
    route.abort()


@pytest.mark.parametrize(
    ("mishap", "words"),
    [
        (lambda route: route.abort(), "connection is lost"),
        (lose_the_answer, "connection is lost"),
        (lambda route: route.fulfill(status=502, body="<h1>"), "not answering"),
    ],
    ids=["request lost", "answer lost", "proxy error"],
)
def test_a_new_visitors_first_sowing_survives_a_mishap(page, mishap, words):
    page.goto("/")
    page.route("**/", mishap, times=1)
    pit(page, 3).click()
    expect(page.locator("#toast")).to_contain_text(words)
    expect(page.locator("#toast")).to_be_empty()
    shows(page, AFTER_3)
    expect(page.locator(".notice")).to_have_count(0)
    page.reload()
    shows(page, AFTER_3)


def test_a_fault_of_ours_is_not_repeated_and_the_true_board_comes_back(page):
    choose(page, speed="off")
    page.route("**/", lambda route: route.fulfill(status=500, body="<h1>"), times=1)
    pit(page, 3).click()
    expect(page.locator("#toast")).to_contain_text("not answering")
    expect(page.locator("#toast")).to_be_empty()
    shows(page, START)


@pytest.mark.parametrize("size", [(320, 568), (360, 740), (844, 390), (1366, 768)])
def test_a_move_made_offline_is_sent_when_the_connection_is_back(new_page, size):
    page = new_page(*size)
    choose(page, speed="off")
    page.context.set_offline(True)
    pit(page, 1).click()
    expect(page.locator("#toast")).to_contain_text("connection is lost")
    toast = page.locator("#toast").bounding_box()
    assert toast["y"] + toast["height"] <= page.locator(".board").bounding_box()["y"]
    page.wait_for_timeout(1500)
    expect(page.locator(".lands")).to_have_count(0)
    page.context.set_offline(False)
    expect(page.locator(".turns li")).to_have_count(2)
    expect(page.locator(".turns li").first).to_have_text("You 1")
    expect(page.locator("#toast")).to_be_empty()


def test_a_move_that_no_longer_applies_says_so(page):
    choose(page, speed="off")
    (other_tab := page.context.new_page()).goto("/")
    page.route("**/", lambda route: route.abort())
    pit(page, 1).click()
    expect(page.locator("#toast")).to_contain_text("connection is lost")
    pit(other_tab, 3).click()
    shows(other_tab, AFTER_3)
    page.unroute("**/")
    expect(page.locator(".notice")).to_contain_text("that move was not made")
    shows(page, AFTER_3)


def sow_and_close(page, number, mishap=lambda route: route.abort()):
    """Leave a move unanswered, and return a new page of the same browser."""
    page.route("**/", mishap)
    pit(page, number).click()
    expect(page.locator("#toast")).to_contain_text("Your game is safe")
    page.close()
    return page.context.new_page()


@pytest.mark.parametrize("comes_back_to", ["/", "/faq/"])
def test_a_move_made_offline_outlasts_its_page(page, comes_back_to):
    page.goto("/")
    page = sow_and_close(page, 3)
    page.goto(comes_back_to)
    expect(page.locator("#toast")).to_contain_text("has now been sent")
    if comes_back_to != "/":
        page.goto("/")
    shows(page, AFTER_3)
    assert page.evaluate("localStorage['move /']") is None


def test_a_kept_move_that_had_arrived_is_not_made_twice_or_called_lost(page):
    page.goto("/")
    page = sow_and_close(page, 3, lose_the_answer)
    with page.expect_request(lambda request: "seen=" in request.url):
        page.goto("/")
    shows(page, AFTER_3)
    expect(page.locator("#toast")).to_be_empty()
    assert page.evaluate("localStorage['move /']") is None


def test_a_kept_move_that_no_longer_applies_says_so(page, site):
    choose(page, speed="off")
    page = sow_and_close(page, 1)
    same_visitor(page, site.port).submit("/", pit="3")
    page.goto("/")
    expect(page.locator("#toast")).to_contain_text("no longer applies")
    shows(page, AFTER_3)


def test_a_kept_move_waits_while_the_server_is_away(page):
    choose(page, speed="off")
    page = sow_and_close(page, 3)
    refused = []

    def refuse_the_first_post(route):
        if route.request.method == "GET" or refused:
            return route.continue_()
        refused.append(route)
        return route.fulfill(status=502)

    page.route("**/", refuse_the_first_post)
    page.goto("/")
    shows(page, AFTER_3)
    assert len(refused) == 1


def test_a_new_visitor_whose_join_is_not_answered_gets_the_seat(new_page):
    host, guest = new_page(), new_page()
    host.goto("/friend/")
    host.get_by_label("Your friend").check()
    host.get_by_role("button", name="Get a link").click()
    guest.goto(link := host.locator(".share p").text_content())
    guest.route(link, lose_the_answer, times=1)
    guest.click("#join")
    expect(guest.locator(".prompt")).to_have_text("Your turn")
    pit(guest, 3).click()
    settle(guest)
    shows(host, position(guest))


def test_a_plain_form_waits_for_the_connection(page):
    page.goto("/friend/")
    page.context.set_offline(True)
    page.get_by_role("button", name="Get a link").click()
    expect(page.locator("#toast")).to_contain_text("connection is lost")
    page.context.set_offline(False)
    expect(page.locator(".share p")).to_contain_text("/friend/")


def test_a_long_address_in_a_proxys_refusal_fits_a_phone(new_page):
    origin = "https://mancala.grundschuleamstadtpark.example"

    def change_the_origin(route):
        route.fulfill(response=route.fetch(headers=route.request.headers | {"origin": origin}))

    page = new_page(320, 568)
    page.route(re.compile(r":\d+/(friend/)?$"), change_the_origin)
    page.goto("/")
    pit(page, 3).click()
    expect(toast := page.locator("#toast")).to_contain_text(origin)
    assert toast.evaluate("(toast) => toast.scrollWidth <= toast.clientWidth")
    page.goto("/friend/")
    page.get_by_role("button", name="Get a link").click()
    expect(page.locator("main")).to_contain_text(origin)
    assert page.evaluate("document.documentElement.scrollWidth") == 320
