"""Chromium has the tests' fonts, whatever the machine has."""

import pytest

from tests.browser import fonts

pytestmark = pytest.mark.browser


def check_the_widths(page):
    widths = page.evaluate(f"() => {{{fonts.MEASURE}}}")
    assert widths == pytest.approx(fonts.true_widths(), rel=0.005)


def test_pages_are_set_in_the_tests_fonts(page):
    page.goto("/faq/")
    check_the_widths(page)


@pytest.mark.parametrize("scripts", [True, False])
def test_the_way_for_other_systems_than_linux_gives_the_same_fonts(new_page, scripts):
    page = new_page(java_script_enabled=scripts)
    page.add_init_script(fonts.script())
    page.goto("/faq/")
    assert page.evaluate("getComputedStyle(document.body).fontFamily") == "test-sans"
    check_the_widths(page)
