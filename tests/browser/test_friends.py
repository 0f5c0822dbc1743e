import re

import pytest
from playwright.sync_api import expect

from tests.browser.acts import choose, finish_unseen, pit, position, settle, shows, sow_any

pytestmark = pytest.mark.browser


def seat(host, guest):
    for player in (host, guest):
        choose(player, speed="off", seeds=3)
    host.goto("/friend/")
    host.get_by_role("button", name="Get a link").click()
    guest.goto(host.locator(".share p").text_content())
    guest.get_by_label("Your nickname").fill("<i>Zoë")
    guest.keyboard.press("Enter")
    expect(host).to_have_title(re.compile("Your turn"))


def test_two_players_and_a_watcher_see_a_whole_game_and_a_rematch(new_page):
    host, guest, watcher = new_page(), new_page(360, 740), new_page(reduced_motion="reduce")
    seat(host, guest)
    choose(watcher, speed="off")
    watcher.goto(host.url)
    mover = host
    while not mover.locator(".score").count():
        sow_any(mover)
        if not mover.locator("button[name=pit]").count():
            mover, moved = guest if mover is host else host, mover
            expect(mover.locator("#board")).to_have_attribute("data-position", position(moved))
    for viewer in (host, guest, watcher):
        shows(viewer, position(mover))
    expect(host.locator(".far .plate")).to_contain_text("<i>Zoë")
    expect(watcher.locator("#board button:not(#sound)")).to_have_count(0)

    host.get_by_role("button", name="Rematch").click()
    guest.get_by_role("button", name="Decline").click()
    expect(host.locator(".over-board")).to_contain_text("declined the rematch")
    guest.get_by_role("button", name="Rematch").click()
    expect(host.locator("#announcer")).to_contain_text("offers a rematch")
    host.get_by_role("button", name="Accept").click()
    expect(watcher.get_by_role("link", name="Watch their latest game")).to_be_visible()
    expect(guest.locator(".prompt")).to_have_text("Your turn")
    guest.get_by_role("button", name="Resign").click()
    guest.get_by_role("button", name="Yes, resign").click()
    expect(host.locator(".over-board")).to_contain_text("You win!")
    expect(host.locator(".over-board")).to_contain_text(re.compile(r"Games won:\s+You [12]"))


def test_both_catch_up_after_a_dropped_connection_and_a_restart(new_page, site):
    host, guest = new_page(), new_page()
    seat(host, guest)
    guest.context.set_offline(True)
    for number in (4, 1):
        pit(host, number).click()
        settle(host)
    expect(guest.locator("#toast")).to_contain_text("connection is lost")
    guest.context.set_offline(False)
    shows(guest, position(host))
    assert re.search("sowed pit 4.*sowed pit 1", guest.locator("#announcer").text_content())

    site.kill()
    expect(host.locator("#toast")).to_contain_text("connection is lost")
    site.start()
    expect(guest.locator("#toast")).to_be_empty()
    sow_any(guest)
    shows(host, position(guest))
    expect(host.locator("#toast")).to_be_empty()


def test_friends_see_each_other_react_and_take_a_move_back(new_page):
    host, guest = new_page(360, 740), new_page()
    seat(host, guest)
    start = position(host)
    expect(host.locator(".presence")).to_contain_text("is at the board")
    guest.get_by_role("button", name="Say").click()
    guest.get_by_role("button", name="Good luck!").click()
    expect(host.locator(".bubble")).to_contain_text("Good luck!")
    expect(host.locator("#announcer")).to_contain_text("Good luck!")

    pit(host, 1).click()
    settle(host)
    host.get_by_role("button", name="Take back?").click()
    guest.get_by_role("button", name="Yes", exact=True).click()
    for player in (host, guest):
        shows(player, start)
    expect(host.locator(".company")).to_contain_text("Your move is taken back.")
    pit(host, 1).click()
    settle(host)
    shows(guest, position(host))
    expect(host.locator(".presence")).to_be_visible()
    # A look that arrived after its page's farewell would count until it ran out.
    expect(guest.locator(".company")).not_to_contain_text("taken back")
    expect(guest.locator(".htmx-request")).to_have_count(0)
    guest.wait_for_timeout(1000)
    guest.goto("/faq/")
    expect(host.locator(".presence")).to_have_count(0)


def test_the_friends_page_keeps_up_and_so_does_the_apps_icon(new_page):
    host, guest = new_page(320, 568), new_page()
    host.add_init_script("navigator.setAppBadge = async (count) => (window.onIcon = count)")
    seat(host, guest)
    pit(host, 1).click()
    settle(host)
    host.goto("/friend/")
    expect(host.locator("#lists")).to_contain_text("Their turn")
    guest.get_by_role("button", name="Resign").click()
    guest.get_by_role("button", name="Yes, resign").click()
    expect(host.get_by_role("link", name="See result")).to_be_visible()
    host.wait_for_function("() => window.onIcon === 1")
    guest.get_by_role("button", name="Rematch").click()
    host.get_by_role("button", name="Accept").click()
    expect(guest.locator(".prompt")).to_have_text("Your turn")
    expect(host).to_have_url(guest.url)


def test_a_withdrawn_invitation_stops_offering_join(new_page):
    host, guest = new_page(), new_page()
    host.goto("/friend/")
    host.get_by_role("button", name="Get a link").click()
    guest.goto(host.locator(".share p").text_content() + ").")
    expect(guest.locator("#join")).to_be_visible()
    host.get_by_role("button", name="Withdraw").click()
    expect(guest.locator("main")).to_contain_text("withdrawn")
    expect(guest.locator("#join")).to_have_count(0)
    expect(host.get_by_role("button", name="Get a link")).to_be_visible()


def test_a_streak_moves_to_a_clean_browser(page, new_page):
    choose(page, speed="off")
    page.goto("/daily/")
    finish_unseen(page)
    page.goto("/settings/")
    page.get_by_role("link", name="Get a restore code").click()
    page.get_by_role("button", name="Show my code").click()
    clean = new_page()
    clean.goto(f"/me/restore/#{page.locator('.share p').text_content()}")
    expect(clean).to_have_url(re.compile("/me/restore/$"))
    clean.get_by_role("button", name="Restore").click()
    expect(clean.locator(".figures div", has_text="Current streak").locator("dd")).to_have_text("1")
