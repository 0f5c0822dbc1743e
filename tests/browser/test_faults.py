"""The faults that such sites really have."""

import socket
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, START, choose, hold_replies, pit, position, settle, shows

pytestmark = pytest.mark.browser


@pytest.mark.parametrize("speed", ["normal", "off"])
def test_a_double_click_sows_once_even_after_an_extra_turn(page, speed):
    choose(page, speed=speed)
    pit(page, 3).dblclick()
    shows(page, AFTER_3)
    page.reload()
    shows(page, AFTER_3)


def test_a_second_tab_is_brought_up_to_date_instead_of_sowing(page):
    choose(page, speed="off")
    second = page.context.new_page()
    second.goto("/")
    pit(page, 3).click()
    shows(page, AFTER_3)
    pit(second, 1).click()
    shows(second, AFTER_3)
    expect(second.locator(".notice")).to_contain_text("had moved on")


@pytest.mark.parametrize("button", ["Undo", "New game"])
def test_the_computers_late_reply_changes_nothing(page, button):
    choose(page, level="perfect", seeds=6)
    start = position(page)
    held = hold_replies(page)
    pit(page, 2).click()
    while not held:
        page.wait_for_timeout(20)
    page.locator(".controls").get_by_role("button", name=button).click()
    if button == "New game":
        page.click("#start")
    shows(page, start)
    late = held[0].request
    page.request.post("/", data=late.post_data, headers=late.headers)
    page.reload()
    shows(page, start)


def test_undo_in_the_middle_of_the_computers_animation_works_at_once(page):
    choose(page, speed="slow")
    pit(page, 1).click()
    page.wait_for_selector(".far.chosen")
    page.click("#undo")
    shows(page, START)


def test_a_game_left_while_the_computer_thought_goes_on(page):
    choose(page, speed="off", level="perfect", seeds=6)
    hold_replies(page)
    pit(page, 2).click()
    page.wait_for_selector("[data-awaits-computer]")
    back = page.context.new_page()
    page.close()
    back.goto("/")
    expect(back.locator(".prompt")).to_have_text("Your turn")
    expect(back.locator(".turns li")).to_have_count(2)


def test_back_forward_and_reload_show_the_current_board_as_a_whole_page(page):
    page.goto("/faq/")
    page.goto("/")
    pit(page, 3).click()
    shows(page, AFTER_3)
    for away, back in [(page.go_back, page.go_forward), (lambda: page.goto("/faq/"), page.go_back)]:
        away()
        back()
        shows(page, AFTER_3)
        expect(page.locator(".masthead")).to_be_visible()
    page.reload()
    shows(page, AFTER_3)


def test_a_busy_server_is_asked_again_for_the_computers_reply(page):
    held = hold_replies(page)
    choose(page, speed="off", first="opponent")
    while not held:
        page.wait_for_timeout(20)
    held[0].fulfill(
        status=429, headers={"Retry-After": "1"}, content_type="text/plain", body="Busy"
    )
    page.unroute("**/")
    expect(page.locator(".prompt")).to_have_text("Your turn")
    expect(page.locator("#toast")).to_be_empty()


def test_blocked_cookies_are_explained(page):
    page.goto("/")
    page.context.clear_cookies()
    pit(page, 3).click()
    expect(page.locator("#toast")).to_contain_text("blocking cookies")
    settle(page)
    shows(page, START)


def test_connections_opened_in_advance_do_not_hold_the_servers_threads(page, site):
    with ExitStack() as idle:
        for _ in range(60):
            idle.enter_context(socket.create_connection(("127.0.0.1", site.port)))
        assert page.goto("/").ok


def test_without_javascript_a_whole_game_can_be_played_and_reviewed(new_page):
    page = new_page(java_script_enabled=False)
    choose(page, seeds=3, first="opponent")
    page.get_by_role("button", name="Let Eager move").click()
    while not page.locator(".score").count():
        with page.expect_navigation():
            page.locator("button[name=pit]").first.click()
    page.get_by_role("link", name="Review").click()
    while (more := page.get_by_role("button", name="Check more")).count():
        with page.expect_navigation():
            more.click()
        page.wait_for_timeout(500)
    page.goto(page.url.partition("?")[0] + "?at=999")
    page.get_by_role("link", name="Back").click()
    expect(page.locator(".note.best").first).to_be_visible()
