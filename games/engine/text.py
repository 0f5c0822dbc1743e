"""Typed or pasted text, made plain enough to read as a position or a game."""

import re
import unicodedata

from .board import Side
from .errors import NotationError, gettext_noop

MAX_TEXT_LENGTH = 2000

SIDES = {"s": Side.SOUTH, "south": Side.SOUTH, "n": Side.NORTH, "north": Side.NORTH}
SEPARATORS = r"""\s,;|/"'`“”‘’、\ufeff\u200b\u200e\u200f"""
"""The inside of a character class. Brackets part words too, but may mean more."""

_WORD = re.compile(rf"[^{SEPARATORS}()\[\]]+")
_DASH = re.compile("[\u2010-\u2015\u2212]")


def tidy(text: str) -> str:
    """Refuse a text that is too long, and give any other plain digits, commas and dashes."""
    if len(text) > MAX_TEXT_LENGTH:
        message = gettext_noop("That is too long: the limit is %(most)s characters.")
        raise NotationError(message, "too_long", {"most": f"{MAX_TEXT_LENGTH:,}"})
    return text if text.isascii() else _DASH.sub("-", "".join(map(_plain, text)))


def words_in(text: str) -> list[str]:
    return _WORD.findall(text)


def shown(word: str) -> str:
    """Make a word safe and short enough to quote in a message."""
    word = word.strip("\u2068\u2069") or word
    quoted = "".join(mark if mark.isprintable() else "?" for mark in word[:12])
    return f"{quoted}…" if len(word) > 12 else quoted


def _plain(mark: str) -> str:
    # NFKC mends the full-width digits of East Asian keyboards, but would make 3² into 32.
    is_small = unicodedata.decomposition(mark).startswith(("<super>", "<sub>"))
    return mark if is_small else unicodedata.normalize("NFKC", mark)
