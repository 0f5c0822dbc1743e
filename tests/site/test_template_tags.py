import re
from datetime import UTC, date, datetime

import pytest
from django.template import Context, Template
from django.test import RequestFactory
from django.utils import timezone, translation

from games.data_dir import PROJECT_ROOT


def render(source, **context):
    return Template(source).render(Context(context))


@pytest.mark.parametrize(
    ("path", "current"), [("/", ["Play"]), ("/daily/results/", ["Daily"]), ("/faq/", [])]
)
def test_the_menu_marks_the_part_of_the_site_that_a_page_is_in(path, current):
    links = {"Play": "games:play", "Daily": "daily:today"}
    request = RequestFactory().get(path)
    drawn = {
        label: render("{% menu_link name label 'board' %}", name=name, label=label, request=request)
        for label, name in links.items()
    }
    assert [label for label, link in drawn.items() if "aria-current" in link] == current


def test_a_captured_block_is_used_twice_and_escaped_once():
    source = "{% capture as title %}{{ name }}{% endcapture %}{{ title }} {{ title }}"
    assert render(source, name="<b>") == "&lt;b&gt; &lt;b&gt;"


@pytest.mark.parametrize(
    ("language", "day", "written"),
    [
        ("fr", 1, ["1er mars 2026", "1er mars 2026", "1er mars", "1er mars"]),
        ("fr", 2, ["2 mars 2026", "2 mars 2026", "2 mars", "2 mars"]),
        ("fr", 21, ["21 mars 2026", "21 mars 2026", "21 mars", "21 mars"]),
        ("de", 1, ["1. März 2026", "1. Mär 2026", "1. März", "1. Mär"]),
        ("es", 1, ["1 de marzo de 2026", "1 mar 2026", "1 de marzo", "1 mar"]),
        ("en", 1, ["1 March 2026", "1 Mar 2026", "1 March", "1 Mar"]),
    ],
)
def test_a_day_is_written_as_its_language_has_it(language, day, written):
    with translation.override(language):
        assert written == [
            render(f"{{{{ day|date_in_words:_('{form}') }}}}", day=date(2026, 3, day))
            for form in ("j F Y", "j M Y", "j F", "j M")
        ]


def test_a_moment_is_the_first_of_a_month_by_the_sites_time_zone():
    moment = datetime(2026, 2, 28, 23, 30, tzinfo=UTC)
    with translation.override("fr"), timezone.override("Europe/Paris"):
        assert render("{{ moment|date_in_words:_('j F') }}", moment=moment) == "1er mars"


def test_no_template_writes_a_day_with_djangos_own_filter():
    templates = (PROJECT_ROOT / "templates").rglob("*.html")
    formats = {
        found
        for file in templates
        for found in re.findall(r"\|date\b:?([^|}%]*)", file.read_text())
    }
    assert {re.sub(r"""[_()"']""", "", found).strip() for found in formats} == {"Y-m", "F Y"}
