"""A list of moves from a page in any language, put into the words that the engine reads."""

import re
from functools import cache
from itertools import product

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from games.display.computers import daily_name
from games.display.rule_words import RULE_NAMES
from games.display.sentences import NAME, PLATE, Role
from games.display.turn_words import ONE_PIT, SEVERAL_PITS
from games.engine.text import MAX_TEXT_LENGTH
from games.models import Player

from .transcript import NICKNAME

_A_COUNT = "<seeds>"
_IN_ADVICE = {
    "%(name)s": r"[^:0-9]{1,40}?",
    "%(pits)s": r"(?P<pits>[0-9][0-9,\s]*?)",
    "%(last)s": r"(?P<last>[0-9])",
}
"""What may fill each place in a sentence such as “Play 3, then 6”."""


def in_english(text: str) -> str:
    """Put back the names of the sides and the rules, `(took 5)` and `then`. Nicknames stay.

    A sentence of advice becomes a list of one turn, which is then checked like any other.
    """
    if len(text) > MAX_TEXT_LENGTH:
        return text  # The engine refuses it.
    languages = tuple(code for code, _name in settings.LANGUAGES)
    for sentence in _advice(languages):
        text = sentence.sub(_as_a_turn, text)
    pattern, english = _phrases(languages)

    def put_back(found: re.Match[str]) -> str:
        if not found.lastindex:
            return found[0]
        count = "".join(re.findall("[0-9]", found[0]))
        return english[found.lastindex - 1].replace(_A_COUNT, count)

    return pattern.sub(put_back, text)


def _as_a_turn(found: re.Match[str]) -> str:
    return f"You {found.groupdict().get('pits', '')} {found['last']}"


@cache
def _advice(languages: tuple[str, ...]) -> list[re.Pattern[str]]:
    """Return a pattern for each sentence of advice. Those with several pits come first."""
    patterns = []
    for sentence, language in product([*SEVERAL_PITS.values(), *ONE_PIT.values()], languages):
        with translation.override(language):
            pattern = _loosely(str(sentence))
        for place, filling in _IN_ADVICE.items():
            pattern = pattern.replace(re.escape(place), filling)
        patterns.append(re.compile(pattern, re.IGNORECASE))
    return patterns


def _word_for_then() -> str:
    between = str(SEVERAL_PITS[Role.YOU]).partition("%(pits)s")[2].partition("%(last)s")[0]
    return between.strip(", ")


def _words_in(language: str | None) -> list[str]:
    with translation.override(language):
        roles = [
            name for table in (NAME, PLATE) for role, name in table.items() if role != Role.NAMED
        ]
        plates = [gettext("South"), gettext("North"), gettext("Them")]
        plates += [daily_name(), gettext("Best play"), gettext("Best")]
        # Lists that people have kept may call any computer so.
        plates += [gettext("The computer"), gettext("Computer")]
        took = gettext("%(pit)s (took %(seeds)s)") % {"pit": "", "seeds": _A_COUNT}
        words = [
            *roles,
            *plates,
            *Player.Level.labels,
            *RULE_NAMES.values(),
            took,
            _word_for_then(),
        ]
        return [str(word).strip() for word in words]


@cache
def _phrases(languages: tuple[str, ...]) -> tuple[re.Pattern[str], list[str]]:
    """Return a pattern with a group for each translated phrase, and each group's English."""
    pairs = (zip(_words_in(code), _words_in(None), strict=True) for code in languages)
    english = {word: source for pair in pairs for word, source in pair if word != source}
    phrases = sorted(english, key=len, reverse=True)
    groups = "|".join(f"({_loosely(phrase)})" for phrase in phrases) or "(?!)"
    pattern = re.compile(rf"{NICKNAME}|(?<![^\W\d])(?:{groups})(?![^\W\d])", re.IGNORECASE)
    return pattern, [english[phrase] for phrase in phrases]


def _loosely(phrase: str) -> str:
    spaced = r"\s+".join(map(re.escape, phrase.split()))
    return spaced.replace(_A_COUNT, "[0-9]+").replace("’", "['’]")
