"""A made-up language in which every marked message is ⟦bracketed, and has no Latin letter⟧.

It goes by the code of Greek, so that dates and Django's own messages have none either, and
numbers get a decimal comma.
"""

import copy
import json
import os
import re
import shutil
import string
import subprocess
import sys
from html.parser import HTMLParser

import polib

from games.data_dir import PROJECT_ROOT

CODE = "el"
_GREEK = str.maketrans(string.ascii_letters, "αβψδεφγηιξκλμνοπϙρστθωςχυζ" * 2)
_KEPT = re.compile(r"(<code>.*?</code>|<[^>]*>|&\w+;|%\(\w+\)[sd]|%%)")
_DATE_FORMAT = re.compile(r"[jFMY ]+")
_SPOKEN = {
    "aria-label",
    "alt",
    "title",
    "placeholder",
    "data-preview",
    "data-refusal",
    "data-title",
}
_VOID = {"input", "img", "meta", "link", "br", "hr"}


def translated(message):
    if _DATE_FORMAT.fullmatch(message):
        return message
    parts = _KEPT.split(message)
    parts[::2] = [part.translate(_GREEK) for part in parts[::2]]
    return f"⟦{''.join(parts)}⟧"


def extract(folder):
    """Extract the messages as a translator would, from a copy."""
    left_out = (".*", "__pycache__", "benchmarks", "docs", "locale", "static", "tests")
    shutil.copytree(PROJECT_ROOT, folder, ignore=shutil.ignore_patterns(*left_out))
    (folder / "locale").mkdir()
    command = [sys.executable, "-m", "django", "makemessages", "--locale", CODE]
    bare = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
    done = subprocess.run(command, cwd=folder, env=bare, capture_output=True, text=True)
    assert (done.returncode, "warning" in done.stdout + done.stderr) == (0, False), done
    return polib.pofile(folder / "locale" / CODE / "LC_MESSAGES" / "django.po")


def build(extracted, folder):
    catalogue = copy.deepcopy(extracted)
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: translated(entry.msgid), 1: translated(entry.msgid_plural)}
        else:
            entry.msgstr = translated(entry.msgid)
    (compiled := folder / CODE / "LC_MESSAGES").mkdir(parents=True)
    catalogue.save_as_mofile(compiled / "django.mo")
    return folder


class Reader(HTMLParser):
    """Collects what a visitor sees or hears, and the values that a browser reads as numbers."""

    def __init__(self, html):
        super().__init__()
        self.text = ""
        self.spoken = []
        self.measures = []
        self._open = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if tag not in _VOID:
            is_foreign = tag != "html" and "lang" in given
            self._open.append(tag == "code" or given.get("translate") == "no" or is_foreign)
        for name, value in given.items():
            if name in _SPOKEN or (given.get("id") == "words" and name.startswith("data-")):
                self.spoken.append(value)
            elif name in ("data-play", "data-plays"):
                json.loads(value, object_hook=self._play)
            elif re.fullmatch("[cr]?[xy][12]?|width|height|fill-opacity|transform", name):
                self.measures.append(value)
        if re.search("description|title", given.get("name") or given.get("property") or ""):
            self.spoken.append(given["content"])
        self.text += " "

    def handle_endtag(self, tag):
        if tag not in _VOID and self._open:
            self._open.pop()
        self.text += " "

    def handle_data(self, data):
        if data.startswith('{"edition"'):
            self._offline_sentences(json.loads(data)["sentences"])
        elif not any(self._open):
            self.text += data

    def _offline_sentences(self, part):
        if isinstance(part, str):
            self.spoken.append(re.sub(r"\{\w+\}", "", part))
        else:
            for each in part.values() if isinstance(part, dict) else part:
                self._offline_sentences(each)

    def _play(self, part):
        self.spoken += [part[key] for key in ("words", "news") if key in part]
