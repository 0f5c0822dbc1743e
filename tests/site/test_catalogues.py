"""Each language's file has every message of the source, and can be filled in as the English can."""

import os
import re
from collections import Counter

import polib
import pytest
from django.conf import settings

from mancala_site.catalogues import compile_into, languages_in

CATALOGUES = sorted(settings.CATALOGUES.glob("*/LC_MESSAGES/django.po"))
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|%%|%")
# Templates trust a translation, in attributes too, so it may bring no markup or plain quote.
MARKUP = re.compile(r"""<[^<>]*>|&(?!nbsp;)\w*;?|[<>"']""")


def key(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def faults_of(entry, plural_forms):
    english = [entry.msgid, entry.msgid_plural or entry.msgid]
    forms = list(entry.msgstr_plural.values()) if entry.msgid_plural else [entry.msgstr]
    if entry.fuzzy:
        yield "fuzzy"
    if sum(bool(form.strip()) for form in forms) != (plural_forms if entry.msgid_plural else 1):
        yield "missing"
    one, many = (set(PLACEHOLDER.findall(text)) for text in english)
    for number, form in enumerate(filter(None, forms)):
        # Only the first form may spell its number out, and only where the English does.
        if not (many if number else one & many) <= set(PLACEHOLDER.findall(form)) <= one | many:
            yield "placeholder"
        if Counter(MARKUP.findall(form)) not in [Counter(MARKUP.findall(text)) for text in english]:
            yield "markup"


def by_language(file):
    return file.parents[1].name


@pytest.mark.parametrize("file", CATALOGUES, ids=by_language)
def test_every_message_is_translated_with_its_placeholders_and_markup(file):
    catalogue = polib.pofile(file)
    forms = int(re.search(r"nplurals=(\d)", catalogue.metadata["Plural-Forms"])[1])
    assert [(fault, e.msgid) for e in catalogue for fault in faults_of(e, forms)] == []
    assert "Glossary" in catalogue.header


@pytest.mark.parametrize("file", CATALOGUES, ids=by_language)
def test_the_messages_are_those_of_the_source(file, extracted):
    """`make messages` brings the files up to date."""
    assert set(map(key, polib.pofile(file))) == set(map(key, extracted))


@pytest.mark.parametrize(
    ("translation", "faults"),
    [
        ({"msgstr": "<b>%(pit)s</b> gewinnt"}, []),
        ({"msgstr": ""}, ["missing"]),
        ({"msgstr": "<b>%(pit)s</b> gewinnt", "flags": ["fuzzy"]}, ["fuzzy"]),
        ({"msgstr": "<b>%(mulde)s</b> gewinnt"}, ["placeholder"]),
        ({"msgstr": "<b>%(pit)</b> gewinnt"}, ["placeholder"]),
        ({"msgstr": "<b>%(pit)s</b> gewinnt zu 100 %"}, ["placeholder"]),
        ({"msgstr": "<b>Sie</b> gewinnt"}, ["placeholder"]),
        ({"msgstr": "<b>%(pit)s gewinnt"}, ["markup"]),
        ({"msgstr": '<b>%(pit)s</b> "gewinnt"'}, ["markup"]),
        ({"msgid_plural": "All win", "msgstr_plural": {0: "Alle"}}, ["missing"]),
    ],
)
def test_the_check_finds_each_kind_of_fault(translation, faults):
    assert list(faults_of(polib.POEntry(msgid="<b>%(pit)s</b> wins", **translation), 2)) == faults


def test_one_new_file_adds_a_language_and_is_compiled_again_when_it_changes(tmp_path):
    source = tmp_path / "po/pt_BR/LC_MESSAGES/django.po"
    compiled = tmp_path / "mo/pt_BR/LC_MESSAGES/django.mo"
    source.parent.mkdir(parents=True)
    # An older file counts as a change too, as after going back a release.
    for word, written in (("Jogar", 2000), ("Brincar", 1000)):
        source.write_text(f'msgid "Play"\nmsgstr "{word}"\n')
        os.utime(source, (written, written))
        compile_into(tmp_path / "mo", tmp_path / "po")
        assert polib.mofile(compiled).find("Play").msgstr == word
    assert languages_in(tmp_path / "po") == [("en", "English"), ("pt-br", "Português Brasileiro")]
