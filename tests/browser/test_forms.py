"""What is typed is kept whole, and what is refused is said in view."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_flag_at_the_end_of_a_long_name_is_not_cut(page):
    name = f"{'a' * 22}🇧🇷"
    page.goto("/groups/")
    page.get_by_label("The group’s name").fill("Club")
    page.get_by_label("Your name in this group").focus()
    page.keyboard.insert_text(name)
    page.get_by_role("button", name="Make the group").click()
    expect(page.locator(".is-you th")).to_have_text(name)


@pytest.mark.parametrize("letter", ["W", "王", "﷽"])
def test_the_widest_names_leave_accept_on_the_smallest_screen(new_page, letter):
    host, guest = new_page(), new_page(320, 568, locale="de")
    host.goto("/friend/")
    host.get_by_label("Your nickname").fill(letter * 24)
    host.get_by_role("button", name="Get a link").click()
    guest.goto(host.locator(".share p").text_content())
    expect(guest.locator("#join")).to_be_in_viewport(ratio=1)
    guest.fill("#nickname", letter * 24)
    guest.click("#join")
    host.click("#resign")
    host.get_by_role("button", name="Yes, resign").click()
    host.click("#again")
    expect(guest.locator("#accept")).to_be_in_viewport(ratio=1)
    expect(guest.locator("#decline")).to_be_in_viewport(ratio=1)
    assert guest.locator(".over-board").evaluate("card => card.scrollWidth <= card.clientWidth")
    assert guest.evaluate("document.documentElement.scrollWidth") == 320


@pytest.mark.parametrize(
    ("path", "button"), [("/new/", "Start"), ("/settings/", "Save"), ("/friend/", "Get a link")]
)
def test_without_scripts_a_long_form_says_in_view_why_it_was_refused(new_page, path, button):
    page = new_page(360, 740, java_script_enabled=False)
    page.goto(path)
    page.evaluate("""() => {
      document.querySelector("[name=start][value=fair]").checked = true;
      document.querySelector("[name=seeds][value='6']").checked = true;
    }""")
    page.get_by_role("button", name=button).click()
    expect(page.get_by_text("Fair needs Classic rules").first).to_be_in_viewport(ratio=1)
