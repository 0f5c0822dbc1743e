"""A list of moves from a page in any language, put into the words that the engine reads."""

import re
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from games.engine.text import NICKNAME
from games.models import Player

from .rule_names import RULE_NAMES
from .sentences import NAME, PLATE, Role

_A_COUNT = "<seeds>"


def in_english(text: str) -> str:
    """Put back the names of the sides and the rules, and `(took 5)`. Nicknames stay as they are."""
    pattern, english = _phrases(tuple(code for code, _name in settings.LANGUAGES))

    def put_back(found: re.Match[str]) -> str:
        if not found.lastindex:
            return found[0]
        count = "".join(re.findall("[0-9]", found[0]))
        return english[found.lastindex - 1].replace(_A_COUNT, count)

    return pattern.sub(put_back, text)


def _words_in(language: str | None) -> list[str]:
    with translation.override(language):
        roles = [
            name for table in (NAME, PLATE) for role, name in table.items() if role != Role.NAMED
        ]
        plates = [gettext("South"), gettext("North"), gettext("Them")]
        plates += [gettext("Computer"), gettext("Best play")]
        took = gettext("%(pit)s (took %(seeds)s)") % {"pit": "", "seeds": _A_COUNT}
        words = [*roles, *plates, *Player.Level.labels, *RULE_NAMES.values(), took]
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
