import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def open_set_up(page):
    page.get_by_text("Change the set-up").click()


def test_the_tabs_and_the_class_link_keep_the_move_that_was_just_made(page):
    page.goto("/solitaire/?holes=14&filled=5")
    press(page, "Sow")
    expect(page.locator(".prompt")).to_have_text("After move 1")
    for tab in ("How many stones?", "What comes next?", "With a class"):
        expect(page.get_by_role("link", name=tab)).to_have_attribute("href", re.compile("move"))
        follow(page, tab)
    expect(page.locator(".share p")).to_contain_text("?holes=14&filled=5&move=1&hide=laws")


def test_tap_step_back_play_and_scrub_all_keep_the_address(new_page):
    page = new_page(360, 740, has_touch=True)
    page.goto("/solitaire/?holes=10")
    page.tap("#head")
    expect(page).to_have_url(re.compile(r"holes=10&move=1$"))
    page.keyboard.press("ArrowLeft")
    expect(page).to_have_url(re.compile("move=0$"))
    page.get_by_role("button", name="Play").click()
    expect(page.locator(".latest")).to_contain_text("Landed!")
    expect(page.locator("#autoplay")).to_have_attribute("aria-pressed", "false")
    expect(page.locator("#moves tbody tr")).to_have_count(4)
    page.get_by_role("slider").fill("2")
    expect(page).to_have_url(re.compile("move=2$"))
    page.reload()
    expect(page.locator(".count")).to_have_text(["0", "0", "4", "5", "6", "6", "7", "8", "9", "10"])


@pytest.mark.parametrize("scripts", [True, False])
def test_a_set_up_and_a_guess_work_with_or_without_javascript(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/solitaire/")
    expect(page.get_by_label("Endless")).to_be_hidden()
    open_set_up(page)
    page.get_by_label("Endless").check()
    page.get_by_label("My own").check()
    page.get_by_label("Stones in each hole").fill("2; 1")
    page.get_by_role("button", name="Go").click()
    page.get_by_role("button", name="Sow", exact=True).click()
    expect(page.locator(".prompt")).to_have_text("After move 1")
    expect(page.locator("#moves")).to_contain_text("repeats from move 0, with period 1")
    page.goto("/solitaire/discover/?move=2")
    page.get_by_label("How many stones will move 3 lift?").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator(".prompt")).to_have_text("Yes, 4!")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_lists_and_the_mirrors_answer_outlast_each_other(new_page, scripts):
    page = new_page(360, 740, java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/solitaire/discover/?move=3")
    lifted, answer = page.locator(".sequence").first, page.locator("#mirror .banner")
    press(page, "Sow")
    expect(lifted).to_have_text("1, 3, 4, 6, …")
    page.get_by_label("Moves it takes").fill("8")
    press(page, "Check")
    expect(answer).to_contain_text("Sow on")
    expect(answer).to_be_in_viewport(ratio=1)
    expect(lifted).to_have_text("1, 3, 4, 6, …")
    press(page, "Sow")
    expect(lifted).to_have_text("1, 3, 4, 6, 8, …")
    expect(answer).to_contain_text("Have you met")


@pytest.mark.parametrize("scripts", [True, False])
@pytest.mark.parametrize("size", [(360, 740), (844, 390)])
def test_an_answer_is_on_screen(new_page, scripts, size):
    page = new_page(*size, java_script_enabled=scripts)
    page.goto("/solitaire/discover/?move=9")
    for guess, answer in [("16", "Yes, 16!"), ("18", "Not 18, but 17")]:
        page.locator("#guess").fill(guess)
        press(page, "Play on and check")
        expect(page.get_by_text(answer, exact=True)).to_be_in_viewport(ratio=1)
        expect(page.locator("#guess")).to_be_in_viewport(ratio=1)
    page.goto("/solitaire/schroeder/")
    page.get_by_label("To", exact=True).fill("40")
    press(page, "Test")
    expect(page.locator(".banner", has_text="in 39.")).to_be_in_viewport(ratio=1)


def test_the_next_answer_stays_covered_while_the_stones_travel(page):
    page.goto("/solitaire/discover/?move=4")
    expect(page.locator("#head .count")).to_have_text("?")
    expect(page.locator("#head i").first).to_be_hidden()
    # With no reply, the page stays as the animation leaves it.
    page.route("**/discover/?move=5", lambda route: None)
    page.click("#head")
    count = page.locator('[data-hole="6"] .count')
    expect(count).to_have_text("9")
    assert count.is_hidden()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_jump_is_made_once(new_page, scripts):
    page = new_page(java_script_enabled=scripts, reduced_motion="reduce")
    page.goto("/solitaire/")
    jump, prompt = page.get_by_label("Jump to move"), page.locator(".prompt")
    open_set_up(page)
    jump.fill("2")
    press(page, "Go")
    expect(prompt).to_have_text("After move 2")
    press(page, "Sow")
    expect(prompt).to_have_text("After move 3")
    expect(jump).to_be_empty()
    open_set_up(page)
    page.get_by_label("Holes", exact=True).fill("13")
    press(page, "Go")
    expect(prompt).to_have_text("Sow the leftmost hole")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_range_and_the_pictures_size_outlast_each_other(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.goto("/solitaire/schroeder/?last=40")
    size, last = page.get_by_label("in the picture"), page.get_by_label("To", exact=True)
    size.fill("20")
    press(page, "Draw")
    expect(page.locator("#picture")).to_contain_text("move 32")
    expect(last).to_have_value("40")
    last.fill("500")
    press(page, "Test")
    expect(page.locator(".problem")).to_contain_text("315")
    expect(size).to_have_value("20")


def test_nothing_offers_to_play_a_board_without_a_move(page):
    page.goto("/solitaire/?holes=1")
    expect(page.get_by_text("Sow")).to_have_count(0)
    expect(page.locator(".transport")).to_be_hidden()


def test_the_refusal_of_a_set_up_goes_once_play_goes_on(page):
    page.goto("/solitaire/?holes=0")
    expect(page.get_by_text("That could not be played")).to_be_visible()
    expect(page.locator("#id_holes_error")).to_be_visible()
    press(page, "Sow")
    expect(page.get_by_text("That could not be played")).to_have_count(0)


@pytest.mark.parametrize("size", [(360, 740), (844, 390), (1366, 768), (1920, 1080)])
def test_the_first_screen_has_the_question_the_whole_board_and_sow(new_page, size):
    page = new_page(*size)
    page.goto("/solitaire/")
    for part in ("h1", ".board", ".trail ol", "#step-next"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    for target in page.locator("#head, .lab-head a, .controls .button, .fold summary").all():
        box = target.bounding_box()
        assert min(box["width"], box["height"]) >= 44


@pytest.mark.parametrize("path", ["", "?filled=9&move=9", "discover/?move=4"])
def test_a_projector_gets_a_board_to_read_across_a_room(new_page, path):
    page = new_page(1920, 1080)
    page.goto(f"/solitaire/{path}")
    assert page.locator(".board").bounding_box()["width"] > 1700
    count = page.locator(".count").first
    assert count.evaluate("count => parseFloat(getComputedStyle(count).fontSize)") >= 36
    expect(page.locator("#step-next")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_teachers_link_outlasts_a_pupils_lesson(new_page, scripts):
    teacher = new_page(permissions=["clipboard-read", "clipboard-write"])
    teacher.goto("/solitaire/?holes=13")
    follow(teacher, "With a class")
    press(teacher, "Copy")
    expect(teacher.get_by_role("button", name="Copied")).to_be_visible()
    page = new_page(java_script_enabled=scripts, reduced_motion="reduce")
    page.goto(teacher.evaluate("navigator.clipboard.readText()"))

    def arrive(words):
        expect(page.locator(".lab")).to_contain_text(words)
        expect(page).to_have_url(re.compile("hide=laws"))
        expect(page.locator(".tabs a")).to_have_text(["What happens?", "What comes next?"])

    press(page, "Sow")
    arrive("After move 1")
    if scripts:
        page.get_by_role("slider").fill("3")
        arrive("After move 3")
    follow(page, "What comes next?")
    page.locator("#guess").fill("1")
    press(page, "Play on and check")
    arrive("Yes, 1!")
    page.get_by_label("Moves it takes").fill("8")
    press(page, "Check")
    arrive("the mirror comes after 8")
    follow(page, "What happens?")
    arrive("The board has 13 holes.")
    open_set_up(page)
    page.get_by_label("Holes", exact=True).fill("15")
    press(page, "Go")
    arrive("The board has 15 holes.")
    if scripts:
        page.click("#more")
        follow(page, "Maths laboratory")
        arrive("The board has 15 holes.")
    follow(page, "Worksheet")
    arrive("This game on a screen")
    expect(page.locator(".sheet")).to_have_count(1)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_each_sheet_prints_on_one_page(page, paper):
    longest = f"holes=100000&row={','.join(['10'] * 100)}"
    for query, pages in [("", 2), (longest, 2), ("holes=1", 2), ("filled=7&only=answers", 1)]:
        page.goto(f"/solitaire/worksheet/?{query}")
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == pages


def test_only_the_sheets_print_and_in_black_on_white_from_the_dark_theme(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/solitaire/worksheet/")
    page.evaluate("() => { window.print = () => (document.title = 'printed'); }")
    press(page, "Print")
    expect(page).to_have_title("printed")
    page.emulate_media(media="print")
    assert page.locator("a:visible, button:visible, summary:visible").count() == 0
    for part in ("html", "#questions", "#answers"):
        expect(page.locator(part)).to_have_css("background-color", "rgb(255, 255, 255)")
    inks = "parts => [...new Set(parts.map((part) => getComputedStyle(part).color))]"
    assert page.locator(".sheet *").evaluate_all(inks) == ["rgb(0, 0, 0)"]
