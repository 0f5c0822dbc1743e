import re
import subprocess
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.acts import (
    AFTER_3,
    START,
    choose,
    finish,
    let_a_second_pass,
    pit,
    position,
    settle,
    shows,
)
from tests.support.server import Server

pytestmark = pytest.mark.browser

# Pit 1 wins by 6. Pit 3 loses.
TURNS = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def test_from_a_lost_game_to_its_turning_point_a_better_pit_and_playing_on(page):
    choose(page, speed="off", level="perfect")
    page.goto(f"/analysis/?position={TURNS}")
    page.get_by_role("button", name="Play from here").click()
    pit(page, 3).click()
    finish(page)

    busy = {"status": 429, "headers": {"Retry-After": "1"}, "body": "Busy"}
    page.route("**/work/*", lambda route: route.fulfill(**busy), times=1)
    page.get_by_role("link", name="Review").click()
    expect(page.locator("#progress")).to_contain_text("Checked")
    expect(page.locator(".prompt")).to_have_text("Pit 3 cost 5 seeds")
    shows(page, TURNS)
    page.get_by_role("link", name="Watch why").click()
    expect(page.locator(".prompt")).to_contain_text("What follows pit")
    let_a_second_pass(page)
    page.get_by_role("link", name="Back to the game").click()
    shows(page, TURNS)

    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    expect(page).to_have_url(re.compile("at=2$"))
    page.get_by_role("link", name="Back", exact=True).click()
    expect(page).to_have_url(re.compile("at=1$"))
    page.locator(".graph a").first.click()
    shows(page, TURNS)

    page.get_by_role("link", name="Try again", exact=True).click()
    pit(page, 4).click()
    expect(page.locator(".prompt")).to_have_text("Not quite")
    page.get_by_role("link", name="Try again").click()
    shows(page, TURNS)
    pit(page, 1).click()
    expect(page.locator(".prompt")).to_contain_text("Yes!")
    better = position(page)
    page.get_by_role("button", name="Play on").click()
    expect(page.locator("#undo")).to_be_visible()
    shows(page, better)


def test_a_hint_marks_its_pit_until_the_next_sowing(page):
    page.goto("/")
    page.get_by_role("button", name="Hint").click()
    expect(pit(page, 3)).to_contain_text("Hint")
    pit(page, 3).click()
    shows(page, AFTER_3)
    expect(page.locator(".note")).to_have_count(0)


def test_the_analysis_board_keeps_its_state_in_the_address_and_is_set_up_by_tapping(page):
    page.goto("/analysis/")
    pit(page, 3).click()
    settle(page)
    page.reload()
    shows(page, AFTER_3)
    expect(pit(page, 6)).to_contain_text("★ +8")
    page.get_by_role("link", name="Back").click()
    shows(page, START)
    page.get_by_role("link", name="Set up").click()
    page.get_by_role("button", name="Empty").click()
    for name in ("Your pit 6", "Their pit 1", "Their pit 1"):
        page.get_by_role("group", name=name).get_by_label("One more").press("Enter")
    page.get_by_role("button", name="Find the best move").click()
    shows(page, "0,0,0,0,0,1,0,2,0,0,0,0,0,0,s")


@pytest.fixture
def idle_site(tmp_path):
    """A site with no search worker, and a way to start one."""
    with Server(tmp_path, MANCALA_SEARCH_WORKERS="0") as server, ExitStack() as stack:

        def start_worker():
            worker = subprocess.Popen([*server.program, "search_worker"], env=server.environment)
            stack.callback(worker.wait)
            stack.callback(worker.kill)

        yield server.url, start_worker


def test_a_hint_and_an_analysis_that_wait_for_a_worker_arrive_by_themselves(new_page, idle_site):
    (url, start_worker), hinted, studied = idle_site, new_page(), new_page()
    hinted.goto(f"{url}/analysis/?seeds=6")
    hinted.get_by_role("button", name="Play from here").click()
    hinted.get_by_role("button", name="Hint").click()
    studied.goto(f"{url}/analysis/?seeds=6&game=2")
    expect(hinted.locator(".prompt")).to_have_text("Working out the best pit…")
    expect(studied.locator(".latest")).to_contain_text("until the search ends")
    start_worker()
    expect(hinted.locator(".note")).to_contain_text("Hint", timeout=120_000)
    expect(studied.locator(".proving")).to_have_count(0, timeout=120_000)
    expect(studied.locator(".latest")).to_contain_text("That is an estimate.")
