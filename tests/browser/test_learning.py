import json

import pytest
from playwright.sync_api import expect

from pages.lessons.first import FIRST_LESSON
from puzzles import collection
from tests.browser.acts import START, choose, let_a_second_pass, pit, position, settle, shows

pytestmark = pytest.mark.browser

DEEP = next(p for p in collection.by_id().values() if p.goal == "win" and len(p.decisions) == 2)
NOTE_WHAT_IS_SAID = """
window.said = [];
window.voices = [{ lang: "en-GB" }];
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = (speech) => said.push(speech.text);
"""


def test_a_finger_that_follows_the_hand_comes_to_a_first_game(new_page):
    page = new_page(360, 740, has_touch=True)
    choose(page, speed="off")
    page.get_by_role("link", name="New to Mancala?").tap()
    for step in FIRST_LESSON:
        expect(page.locator(".prompt")).to_have_text(str(step.title))
        for _pit in step.answer:
            let_a_second_pass(page)
            page.locator(".hole:has(.pointer)").tap()
            settle(page)
        expect(page.locator(".latest")).to_have_text(str(step.praise))
        page.tap("#step-next")
    page.get_by_role("button", name="Play Sleepy").tap()
    shows(page, START)
    expect(page.locator("#opponent")).to_have_text("Sleepy")


def test_a_wrong_pit_loses_the_pile_on_the_board_which_then_resets_itself(page):
    page.goto("/learn/8/")
    pit(page, 2).click()
    expect(page.locator("[data-hole='2'] .count")).to_have_text("0")
    expect(page.locator(".prompt")).to_have_text("Good try!")
    shows(page, FIRST_LESSON[7].position)


def test_words_are_read_aloud_only_on_request_and_from_step_to_step(page):
    page.add_init_script(NOTE_WHAT_IS_SAID)
    page.goto("/learn/")
    page.click("#step-next")
    expect(page.locator(".prompt")).to_have_text("Sowing")
    assert page.evaluate("said") == []
    for button, title in (("#aloud", ""), ("#step-next", "This way round"), ("#aloud", "")):
        page.click(button)
        expect(page.locator(".prompt")).to_contain_text(title)
        settle(page)
    spoken = [str(line) for step in FIRST_LESSON[1:3] for line in (step.title, step.task)]
    assert page.evaluate("said") == spoken
    expect(page.locator("#aloud")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize(
    ("language", "voices", "can_read"),
    [
        ("en", [], False),
        ("fr", ["en-US", "fry-NL"], False),
        ("fr", ["en-US", "fr-CA"], True),
        ("de", ["de_DE"], True),
        ("es", ["es"], True),
    ],
)
@pytest.mark.parametrize("come_late", [False, True])
def test_read_aloud_is_offered_only_with_a_voice_for_the_pages_language(
    new_page, language, voices, can_read, come_late
):
    page = new_page(locale=language)
    install = f"window.voices = {json.dumps([{'lang': voice} for voice in voices])};"
    page.add_init_script(NOTE_WHAT_IS_SAID + ("voices = [];" if come_late else install))
    page.goto("/learn/")
    if come_late:
        expect(page.locator("#aloud")).to_be_hidden()
        page.evaluate(install + "speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    assert page.locator("#aloud").is_visible() == can_read


def test_a_puzzle_is_missed_tried_again_and_solved_by_keys_alone(page):
    choose(page, speed="off")
    page.goto(DEEP.get_absolute_url())
    page.keyboard.press(next(iter(DEEP.refutations)))
    expect(page.locator("#retry")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text("Not quite")
    page.keyboard.press("Enter")
    for decision in DEEP.decisions:
        shows(page, str(decision.before))
        settle(page)
        page.keyboard.press(str(decision.pit))
    expect(page.locator("#next-puzzle")).to_be_focused()
    expect(page.locator("#announcer")).to_contain_text(DEEP.point.words)
    page.reload()
    expect(page.locator(".prompt")).to_contain_text("Solved!")


def test_after_a_wrong_pit_the_answer_is_played_from_the_start(page):
    page.goto(DEEP.get_absolute_url())
    pit(page, next(iter(DEEP.refutations))).click()
    page.wait_for_selector("#retry")
    page.click("button[name=nudge]")
    page.wait_for_selector("button[name=answer]")
    let_a_second_pass(page)
    page.click("button[name=answer]")
    shows(page, str(DEEP.position))
    expect(page.locator(f"[data-hole='{DEEP.decisions[0].origin}'].chosen")).to_be_visible()


def test_without_scripts_a_lesson_and_a_puzzle_can_be_played(new_page):
    page = new_page(java_script_enabled=False, reduced_motion="reduce")
    page.goto("/learn/6/")
    for number in FIRST_LESSON[5].answer:
        pit(page, number).click()
    expect(page.locator(".prompt")).to_have_text("Well done!")
    page.goto(DEEP.get_absolute_url())
    for decision in DEEP.decisions:
        assert position(page) == str(decision.before)
        pit(page, decision.pit).click()
    expect(page.locator(".prompt")).to_contain_text("Solved!")


def test_enter_alone_plays_each_step_and_skips_none(page):
    choose(page, speed="off")
    page.goto("/learn/")
    page.keyboard.press("1")
    for step in FIRST_LESSON[1:3]:
        expect(page.locator("#step-next.primary")).to_be_focused()
        let_a_second_pass(page)
        page.keyboard.press("Enter")
        expect(pit(page, step.answer)).to_be_focused()
        let_a_second_pass(page)
        page.keyboard.press("Enter")
        expect(page.locator(".latest")).to_have_text(str(step.praise))
