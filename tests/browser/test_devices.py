"""What phones and tablets do differently, as far as Chromium can be made to do it too."""

import io
from itertools import pairwise

import pytest
import zxingcpp
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.browser.acts import AFTER_3, START, choose, pit, settle, shows

pytestmark = pytest.mark.browser

COUNT_ADDRESSES = """
window.changes = [];
const change = history.replaceState.bind(history);
history.replaceState = (...parts) => changes.push(performance.now()) && change(...parts);
"""


@pytest.mark.parametrize(
    ("path", "button", "address"),
    [("/friend/", "Get a link", "/friend/{}"), ("/me/code/", "Show my code", "/me/restore/#{}")],
)
def test_a_qr_code_decodes_from_the_screen_and_has_its_margin(new_page, path, button, address):
    page = new_page(1366, 768, color_scheme="dark", reduced_motion="reduce", device_scale_factor=2)
    page.goto(path)
    page.get_by_role("button", name=button).click()
    shared = page.inner_text(".share p").removeprefix(page.url.split(path)[0] + "/friend/")
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    assert code.text.endswith(address.format(shared))

    picture = Image.open(io.BytesIO(page.locator(".qr svg").screenshot())).convert("L")
    modules = int(page.get_attribute(".qr svg", "viewBox").split()[2])
    middle = picture.crop((4, picture.height // 4, picture.width - 4, picture.height * 3 // 4))
    left = ImageChops.invert(middle).point(lambda shade: shade > 128).getbbox()[0] + 4
    assert round(left / picture.width * modules) == 4


def test_the_address_changes_too_seldom_for_safari_to_refuse_and_ends_right(page):
    page.add_init_script(COUNT_ADDRESSES)
    page.goto("/analysis/?game=1234")
    for key in ["ArrowLeft", "End"] * 4 + ["Home"]:
        page.keyboard.press(key)
        settle(page)
    page.wait_for_url("**/*ahead=1234")
    times = page.evaluate("changes")
    assert min(later - earlier for earlier, later in pairwise(times)) > 100


@pytest.mark.parametrize("is_app", [True, False])
def test_a_home_screen_app_on_ios_offers_the_restore_code_until_it_has_a_player(page, is_app):
    page.add_init_script(f"navigator.standalone = {str(is_app).lower()}")
    page.goto("/")
    offer = page.get_by_role("link", name="Bring your games")
    expect(offer).to_be_visible(visible=is_app)
    page.goto("/me/restore/")
    expect(page.get_by_text("keeps its own games")).to_be_visible(visible=is_app)
    choose(page)
    expect(pit(page, 1)).to_be_visible()
    expect(offer).to_have_count(0)


def test_the_field_that_takes_a_power_has_a_whole_keyboard(page):
    page.goto("/solitaire/")
    modes = [
        page.get_attribute(f"#set-up [name={name}]", "inputmode") for name in ("holes", "move")
    ]
    assert modes == ["numeric", "text"]


def test_other_tabs_stop_showing_a_player_whom_the_device_has_forgotten(page):
    choose(page, opponent="shared", speed="off")
    pit(page, 3).click()
    shows(page, AFTER_3)
    other_tab = page.context.new_page()
    other_tab.goto("/me/forget/")
    other_tab.get_by_role("button", name="Forget me").click()
    shows(page, START)
