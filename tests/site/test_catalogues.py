"""Each language's file has every message of the source, and can be filled in as the English can."""

import re
from collections import Counter

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

CATALOGUES = sorted(settings.LOCALE_PATHS[0].glob("*/LC_MESSAGES/django.po"))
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


@pytest.mark.parametrize("file", CATALOGUES, ids=by_language)
def test_the_compiled_file_is_up_to_date(file):
    """`make messages` compiles it."""

    def translations(catalogue):
        return {key(entry): entry.msgstr_plural or entry.msgstr for entry in catalogue}

    assert translations(polib.mofile(file.with_suffix(".mo"))) == translations(polib.pofile(file))


def test_every_catalogue_is_offered():
    offered = {to_locale(code) for code, _name in settings.LANGUAGES}
    assert offered == {"en", *map(by_language, CATALOGUES)}
