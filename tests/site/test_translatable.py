"""Whatever a visitor sees or hears can be translated, as whole sentences."""

import ast
import re

import pytest
from django.conf import settings
from django.core.signals import request_started
from django.test.signals import template_rendered
from django.urls import Resolver404, get_resolver, resolve

from analysis import library
from games.ai import LADDER
from games.data_dir import PROJECT_ROOT
from tests.strain.bad_requests import routes
from tests.support import pseudo
from tests.support.tour import tour

TEMPLATES = PROJECT_ROOT / "templates"
APPS = [app for app in settings.INSTALLED_APPS if app.isalpha()]
MARKS_OR_LOGS = re.compile(r"^_$|gettext|^logger\.|^ValueError$")
ENGLISH_FOR_PROGRAMS = {"Give a position, or a game, in the query.", "Finished in"}
"""An answer of the API, and a heading in a CSV file."""
FOR_MACHINES = {
    "api/v1/analyse",
    "favicon.ico",
    "groups/<key:key>/tournament/<int:number>/results.csv",
    "healthz",
    "manifest.webmanifest",
    "me/export/",
    "offline/games/",
    "robots.txt",
    "service-worker.js",
    "settings/look/",
    "sitemap.xml",
}
IN_ANY_LANGUAGE = re.compile(
    r"Mancala|UTC|http\S+|(\d+,){14}[sn]|(\w{4}-){4}\w{4}|\b[AB]\(n\)|\d{4}-\d\d-\d\d"
    r"|oware (\d+-){14}[SN]( [A-Fa-f]+\b)?"
    r"|kalah|(empty|no)-capture|avalanche|oware|testserver/join|\b[A-Z\d]{4} [A-Z\d]{4}\b"
)
"""The site's name, its time zone, links, notation, restore codes, formulas and ISO dates."""
NAMES = ["South", "North", *map(str.title, LADDER), "Best play"]
LABELS = ["You", "Them", "The computer", "Clockwork", "Your friend", "Friend"]


@pytest.fixture
def in_pseudo_language(settings, tmp_path, extracted):
    settings.LOCALE_PATHS = [pseudo.build(extracted, tmp_path)]
    settings.LANGUAGES, settings.LANGUAGE_CODE = [(pseudo.CODE, "Pseudo")], pseudo.CODE


def unmarked(text):
    return re.findall("[A-Za-z]+", IN_ANY_LANGUAGE.sub("", text))


def glued(text):
    """Find a message inside another. Only a name, or a whole sentence, may stand there."""
    for name in NAMES + LABELS:
        text = text.replace(pseudo.translated(name), "")
    return re.findall(r"⟦[^⟦⟧]*⟦[^⟦⟧]*[^.⟦⟧]⟧(?!⟧)", text)


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.usefixtures("in_pseudo_language")
def test_every_page_reads_wholly_in_another_language(monkeypatch):
    monkeypatch.setattr(library, "POSITION_NODES", 200_000)
    paths, rendered, faults = set(), set(), set()

    def note_path(environ, **signal):
        paths.add(environ["PATH_INFO"])

    def note_template(template, **signal):
        rendered.add(template.name)

    request_started.connect(note_path)
    template_rendered.connect(note_template)
    for page in tour():
        assert page.status < 500
        read = pseudo.Reader(page.text)
        for text in [read.text, *read.spoken]:
            # A pit's tag for screen readers is a list of two labels.
            is_list = text.startswith("⟦⟦")
            faults.update(unmarked(text), [] if is_list else glued(text))
        faults.update(measure for measure in read.measures if re.search(r"\d,\d", measure))

    assert faults == set()
    assert rendered >= {str(file.relative_to(TEMPLATES)) for file in TEMPLATES.rglob("*.html")}
    assert set(map(route_of, paths)) >= set(routes(get_resolver().url_patterns)) - FOR_MACHINES


def route_of(path):
    try:
        return resolve(path).route
    except Resolver404:
        return None


def sentences_in(node):
    """Find text that begins like a sentence, and is neither marked nor meant for programmers."""
    if isinstance(node, ast.Call) and MARKS_OR_LOGS.search(ast.unparse(node.func)):
        return
    if isinstance(node, ast.Constant) and re.match("[A-Z][a-z]* [a-z]", str(node.value)):
        yield node.value
    for child in ast.iter_child_nodes(node):
        is_docstring = isinstance(child, ast.Expr) and isinstance(child.value, ast.Constant)
        if not (is_docstring or getattr(child, "name", "") in ("__str__", "Role", "Command")):
            yield from sentences_in(child)


def test_no_branch_of_the_source_has_an_unmarked_sentence():
    files = [file for app in APPS for file in (PROJECT_ROOT / app).rglob("*.py")]
    files = [file for file in files if not {"migrations", "management", "ai"} & set(file.parts)]
    files.append(PROJECT_ROOT / "mancala_site/http/errors.py")
    found = {text for file in files for text in sentences_in(ast.parse(file.read_text()))}
    assert found == ENGLISH_FOR_PROGRAMS


def test_the_checks_find_an_unmarked_word_and_a_glued_sentence():
    assert unmarked(pseudo.translated("You win") + " again") == ["again"]
    assert list(sentences_in(ast.parse('say(_("You win."), f"It cost {n}")'))) == ["It cost "]
    assert glued(pseudo.translated("It cost %(what)s.") % {"what": pseudo.translated("4 seeds")})


@pytest.mark.parametrize("file", sorted(TEMPLATES.rglob("*.html")), ids=lambda file: file.name)
def test_no_branch_of_a_template_has_unmarked_text(file):
    """The tour cannot reach every state, so the sources are read too."""
    source = re.sub(r"(?s)\{% blocktranslate.*?endblocktranslate %\}", "", file.read_text())
    assert not re.search(r"\|(pluralize|title|capfirst|yesno:.[A-Za-z])", source)
    source = re.sub(
        r"(?s)\{% block (class|data|address|mood|target|tune) %\}.*?endblock %\}", "", source
    )
    source = re.sub(r'data-plays?="\{\{.*?\}\}"|\{%.*?%\}|\{\{.*?\}\}|\{#.*?#\}', "", source)
    read = pseudo.Reader(source)
    assert unmarked(" ".join([read.text, *read.spoken])) == []


@pytest.mark.parametrize(
    "file", sorted((PROJECT_ROOT / "static/js").rglob("*.js")), ids=lambda f: f.name
)
def test_no_script_has_words_of_its_own(file):
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", "", file.read_text())
    texts = [text for _, text in re.findall(r"""(["'`])(.*?)\1""", code)]
    technical = re.compile(r"Content-Type|Retry-After|AbortError|Enter|Escape|Tab")
    assert [t for t in texts if re.match(r" ?[A-Z][a-z]", t) and not technical.fullmatch(t)] == []
