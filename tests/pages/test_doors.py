"""The pages for people who know another mancala."""

import re

import pytest

from games.engine import Ending, Remark, Rules, Side
from pages.lessons.oware import LAP, OWARE_LESSON
from tests.support.oware import START

pytestmark = pytest.mark.django_db


def test_owares_lesson_leads_through_six_steps_to_a_first_game(me):
    address = me.get("/oware/").find('href="(/learn/oware/)"')
    for step in OWARE_LESSON:
        assert "Well done" in me.get(address, pit=step.answer).words
        address = me.get(address).find('id="step-next"[^>]* href="(.*?)"')
    me.post("/new/", me.form_at(address), htmx=False)
    assert (len(OWARE_LESSON), me.game.start, me.game.computer) == (6, START, "sleepy")


def test_the_words_of_owares_lesson_are_true_of_its_boards():
    steps = [*OWARE_LESSON, LAP]
    sow, capture, chain, slam, feed, win, lap = (each.start.sow(int(each.answer)) for each in steps)
    assert {sum(step.start.counts) for step in steps} == {48}
    assert (sow.stored, sow.last_hole in Side.NORTH.row) == (0, True)
    assert (capture.captured, chain.captured, len(chain.captures)) == (2, 8, 3)
    assert (slam.remark, lap.remark) == (Remark.SPARED_THE_ROW, Remark.SKIPPED_ITS_PIT)
    assert slam.before.sow(4).remark is Remark.SPARED_THE_ROW
    assert feed.before.legal_pits() == [feed.pit]
    assert (win.ending, win.wins, win.captured) == (Ending.MORE_THAN_HALF, True, 2)
    for right in (capture, chain, win):
        others = set(right.before.legal_pits()) - {right.pit}
        assert not any(right.before.sow(pit).captured for pit in others)


def test_find_my_best_move_is_one_tap_from_avalanches_page(me):
    page = me.get("/avalanche/")
    assert "no tie to GamePigeon" in page.words
    board = me.get(page.find(r'href="(/analysis/set-up/[^"]*)"'))
    assert board.find(r'value="(\w+)" selected') == "avalanche"


def test_three_questions_at_most_lead_to_each_rule_set_or_to_what_is_not_here(me):
    pages, ends = [me.get("/which-mancala/")], []
    for _ in range(3):
        steps = [step for page in pages for step in re.findall(r'href="\?step=(.*?)"', page.text)]
        pages = [me.get("/which-mancala/", step=step) for step in steps]
        ends += [page for page in pages if 'href="?step=' not in page.text]
    assert {page.find(r'href="/new/\?rules=(.*?)"') for page in ends} == {"", *Rules}
    missing = " ".join(page.words for page in ends if "We do not have" in page.words)
    assert all(name in missing for name in ("Sungka", "Congkak", "Turkish Mangala", "Bao"))


@pytest.mark.parametrize("page", ["oware/", "avalanche/", "which-mancala/"])
def test_each_door_is_in_the_sitemap_in_every_language(me, page):
    sitemap = me.get("/sitemap.xml").text
    assert all(f"/{code}/{page}</loc>" in sitemap for code in ("en", "de", "es", "fr"))


def test_the_french_call_it_awale(me):
    assert "awalé" in me.get("/fr/oware/").find("<h1>(.*?)</h1>").lower()
