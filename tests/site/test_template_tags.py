import pytest
from django.template import Context, Template
from django.test import RequestFactory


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
