"""The Daily Board's ending, practice and groups."""

import pytest
from playwright.sync_api import expect

from tests.browser.acts import choose, finish, finish_unseen, sow_any
from tests.browser.test_every_page import check

pytestmark = pytest.mark.browser


def test_the_card_fills_itself_in_fits_a_phone_and_shares(new_page):
    page = new_page(360, 740, permissions=["clipboard-read", "clipboard-write"])
    choose(page, speed="off")
    page.goto("/daily/")
    finish(page)
    page.wait_for_selector("#share[data-shares]")
    card = page.locator(".over-board")
    for words in ("You stored", "Streak: 1 day", "Share", "See why"):
        expect(card).to_contain_text(words)
    for width, height in [(360, 740), (320, 568), (844, 390)]:
        page.set_viewport_size({"width": width, "height": height})
        assert card.evaluate("(card) => card.scrollHeight <= card.clientHeight")
        expect(card).to_be_in_viewport(ratio=1)
    page.click("#share")
    expect(page.locator("#share")).to_have_text("Copied")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert sum(map(copied.count, "🟩🟨🟥")) > 5


def test_the_first_visit_gets_the_board_of_the_browsers_date_and_its_goals(new_page):
    """The tests' clock stands in the morning of 5 January in UTC."""
    page = new_page(timezone_id="Pacific/Pago_Pago")
    page.goto("/daily/", wait_until="commit")
    expect(page.locator("#board")).to_have_attribute("data-address", "/daily/2027-01-04/")
    expect(page.locator("#goals")).not_to_contain_text("…", timeout=120_000)


def test_practice_gets_its_figure_by_itself(page):
    choose(page, speed="off")
    page.goto("/daily/2026-03-02/")
    for _ in range(2):
        sow_any(page)
        expect(page.locator(".prompt")).to_contain_text("still possible")
    page.get_by_role("button", name="Hide what is still possible").click()
    expect(page.locator(".prompt .tag")).to_have_text("practice")


def test_the_calendars_arrows_keep_to_one_line(new_page):
    page = new_page(320, 568)
    page.goto("/daily/archive/2026-09/")
    assert len({arrow.bounding_box()["y"] for arrow in page.locator(".months a").all()}) == 1


@pytest.mark.parametrize("scripts", [True, False])
def test_a_group_is_made_joined_and_left(new_page, scripts):
    maker, guest = new_page(), new_page(java_script_enabled=scripts)
    maker.goto("/groups/")
    maker.get_by_label("The group’s name").fill("W" * 40)
    maker.get_by_label("Your name in this group").fill("W" * 24)
    maker.get_by_role("button", name="Make the group").click()
    guest.goto(maker.inner_text(".share p"))
    guest.get_by_label("Your name in this group").fill("Ben")
    guest.get_by_role("button", name="Join the group").click()
    expect(guest.locator(".is-you")).to_contain_text("Ben")
    if scripts:
        group = maker.url
        maker.goto("/daily/")
        finish_unseen(maker)
        for path in (group, f"{group}settings/"):
            maker.goto(path)
            check(maker)
    guest.get_by_role("link", name="Group settings").press("Enter")
    guest.get_by_text("Leave the group").press("Enter")
    guest.get_by_role("button", name="Yes, leave").press("Enter")
    expect(guest.get_by_role("status")).to_have_text("You have left the group.")
