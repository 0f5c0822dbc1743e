"""A game, a Daily Board and the New game sheet, in WebKit and in Firefox."""

import time

import pytest

from games.engine import Position
from tests.browser import fonts, other_engines
from tests.browser.gateway import stopped

pytestmark = pytest.mark.browser

SETTLED = """return document.documentElement.matches(".scripted")
  && !document.querySelector(".is-busy, [data-awaits-computer]")"""
PAGE_STATE = """return [location.href, document.title, document.readyState,
  document.documentElement.className, typeof htmx]"""
WORKER_IS_DARK = """const worker = navigator.serviceWorker?.controller;
  return worker?.state === "activated" && worker.scriptURL.includes("theme=dark")"""
SEEDS_SHOWN = """return [...document.querySelectorAll("#board .hole")]
  .map((hole) => hole.querySelectorAll("i").length).join()"""


class Tab:
    def __init__(self, driver, go, site):
        self.driver, self._go, self.site = driver, go, site

    def open(self, path):
        self._go(self.site.url + path)
        self.wait_for(SETTLED)

    def run(self, script):
        return self.driver.execute_script(script)

    def wait_for(self, script):
        deadline = time.monotonic() + 30
        while not self.run(script):
            assert time.monotonic() < deadline, (script, self.run(PAGE_STATE))
            time.sleep(0.03)

    def find(self, selector):
        return self.driver.find_element("css selector", selector)

    def click(self, selector):
        # Any sooner, and a click near the last one counts as half of a double click.
        time.sleep(0.5)
        self.find(selector).click()

    def style(self, selector, name):
        return self.run(f"return getComputedStyle(document.querySelector({selector!r}))[{name!r}]")

    def send(self, selector):
        """Click a button that leaves the page."""
        self.run("document.documentElement.classList.remove('scripted')")
        self.click(selector)
        self.wait_for(SETTLED)

    @property
    def position(self):
        return self.find("#board").get_attribute("data-position")

    def play_to_the_end(self):
        """The first pit is clicked, and the rest are sown by their keys."""
        self.click("button[name=pit]")
        self.wait_for(SETTLED)
        while not Position.parse(before := self.position).is_over:
            pit = self.find("button[name=pit]")
            pit.send_keys(pit.get_attribute("value"))
            self.wait_for(SETTLED)
            assert self.position != before
            assert self.run(SEEDS_SHOWN) == self.position[:-2]
        self.wait_for("return getComputedStyle(document.querySelector('.over-board')).opacity == 1")
        assert self.find(".over-board").is_displayed()


@pytest.fixture(scope="module", params=["webkit", "firefox"])
def tab(request, site, tmp_path_factory):
    with getattr(other_engines, request.param)(tmp_path_factory.mktemp(request.param)) as opened:
        tab = Tab(*opened, site)
        tab.open("/settings/")
        tab.click("[name=speed][value=off]")
        tab.click("[name=theme][value=dark]")
        tab.click("#game-choices > summary")
        tab.send("#save")
        # A new theme brings a new service worker, which must not take over while a page loads.
        tab.wait_for(WORKER_IS_DARK)
        yield tab


def test_pages_are_set_in_the_tests_fonts(tab):
    tab.open("/faq/")
    assert tab.run(fonts.MEASURE) == pytest.approx(fonts.true_widths(), rel=0.005)


def test_new_game_is_asked_only_on_request_and_a_whole_game_is_played(tab):
    tab.open("/")
    assert "linear-gradient" in tab.style(".board", "backgroundImage")
    assert tab.style("html", "backgroundColor") == "rgb(25, 20, 17)"
    assert not tab.find("#sheet").is_displayed()
    tab.click("#new-game")
    tab.wait_for("return !!document.querySelector('#sheet[open] #start')")
    tab.click("#level-sleepy")
    tab.click(".variant summary")
    tab.click("[name=seeds][value='3']")
    assert "3 seeds" in tab.find(".in-brief").text
    assert tab.style("[name=seeds]:checked", "backgroundColor") == "rgb(94, 211, 195)"
    tab.send("#start")
    assert tab.position == str(Position.start(3))
    tab.play_to_the_end()


def test_a_daily_board_is_played_to_its_result(tab):
    tab.open("/daily/")
    tab.play_to_the_end()
    tab.wait_for("return !!document.querySelector('.daily-card .stored')")
    assert tab.find(".stored b").text == tab.position.split(",")[6]


def test_an_upside_down_count_is_underlined_and_a_link_is_selected_by_a_click(tab):
    tab.open("/new/")
    tab.click("[name=opponent][value=shared]")
    tab.send("#start")
    assert tab.style(".far .count", "textDecorationLine") == "underline"
    tab.open("/puzzles/1/")
    tab.click(".folded summary")
    tab.click(".share p")
    assert tab.run("return getSelection().toString().trim()") == f"{tab.site.url}/puzzles/1/"


def test_a_whole_game_is_played_offline_and_then_sent(tab):
    tab.open("/new/")
    tab.click("[name=opponent][value=computer]")
    tab.send("#start")
    tab.wait_for(WORKER_IS_DARK)
    with stopped(tab.site):
        tab.open("/")
        tab.wait_for("return !!document.querySelector('.offline-line')")
        tab.play_to_the_end()
        ended = tab.position
    tab.wait_for("return !!document.querySelector('#review')")
    assert tab.position == ended
