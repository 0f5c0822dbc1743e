"""A class of 24 through five rounds, each pupil with a page of their own."""

import csv
import time

import pytest
from playwright.sync_api import expect

from tests.support.server import database_of

pytestmark = pytest.mark.browser

PUPILS = 24
SOW_BY_ITSELF = """setInterval(() => {
  document.documentElement.dataset.speed = "off";
  if (!window.playsOn || document.querySelector(".is-busy")) return;
  const pits = document.querySelectorAll("[name=pit]");
  (document.getElementById("finish") ?? pits[Math.floor(Math.random() * pits.length)])?.click();
}, 500)"""


def arrive(new_page, code, name):
    page = new_page(360, 640, service_workers="block", reduced_motion="reduce")
    page.add_init_script(SOW_BY_ITSELF)
    page.goto("/join/")
    page.get_by_label("The code").fill(code.lower())
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    expect(page.locator(".scripted .over-board h2")).to_have_text(name)
    return page


def press(teacher, name):
    button = teacher.get_by_role("button", name=name)
    button.wait_for(timeout=240_000)
    button.press("Enter")


@pytest.mark.timeout(900)
def test_five_rounds_with_a_latecomer_a_leaver_and_a_killed_server(new_page, site):
    teacher = new_page(1366, 768, service_workers="block")
    teacher.goto("/groups/")
    teacher.get_by_label("The group’s name").fill("5b")
    teacher.get_by_label("Your name").fill("Ms Lee")
    press(teacher, "Make the group")
    press(teacher, "Hold a tournament")
    code = teacher.locator(".letters").text_content()
    pupils = {f"P{number}": arrive(new_page, code, f"P{number}") for number in range(PUPILS - 1)}
    expect(teacher.locator("h3")).to_have_text("23 players are here")
    teacher.get_by_label("Rounds").select_option("5")

    for number in range(1, 6):
        if number == 3:
            pupils["P1"].goto("/puzzles/1/")
            expect(pupils["P1"].locator("html")).to_contain_class("scripted")
        press(teacher, "Start the first round" if number == 1 else "Next round")
        for page in pupils.values():
            expect(page.locator(".status")).to_contain_text(f"Round {number} of 5")
        for page in pupils.values():
            page.evaluate("window.playsOn = true")
        if number == 1:
            pupils["Late"] = arrive(new_page, code, "Late")
        if number == 2:
            expect(pupils["P0"].locator(".turns li").nth(1)).to_be_attached()
            site.kill()
            time.sleep(4)
            site.start()
        last_button = "Next round" if number < 5 else "Show the winners"
        teacher.get_by_role("button", name=last_button).wait_for(timeout=240_000)
        for page in pupils.values():
            page.evaluate("window.playsOn = false")
        if number == 3:
            (leaver := pupils.pop("P2")).get_by_role("link", name="Standings").press("Enter")
            press(leaver, "Leave me out")
            expect(leaver.get_by_role("button", name="Take part")).to_be_visible()
            leaver.close()

    press(teacher, "Show the winners")
    expect(teacher.locator(".podium .place-1")).to_be_visible()
    expect(pupils["Late"].get_by_role("link", name="See the winners")).to_be_visible()
    _, *rows = csv.reader(teacher.request.get(f"{teacher.url}results.csv").text().splitlines())
    rounds_played = {row[1]: sum(map(bool, row[4:])) for row in rows}
    assert rounds_played == dict.fromkeys(pupils, 5) | {"Late": 4, "P2": 3}
    assert sum(float(row[2]) for row in rows) == 5 * PUPILS / 2
    with database_of(site) as database:
        endings = {ending for [ending] in database.execute("SELECT ending FROM games_game")}
    assert endings <= {"empty-row", "majority"}
