"""Reading and writing positions and games, forgiving of how people type them."""

import re
import unicodedata
from collections.abc import Iterable

from .board import HOLES, MAX_SEEDS, Side
from .errors import NotationError, gettext_noop

MAX_TEXT_LENGTH = 2000

_SEPARATORS = re.compile(r"""[\s,;|/()\[\]"'`“”\ufeff\u200b]+""")
_SIDES = {"s": Side.SOUTH, "south": Side.SOUTH, "n": Side.NORTH, "north": Side.NORTH}


def parse_counts(text: str) -> tuple[tuple[int, ...], Side]:
    """Read the fourteen counts and the side to move."""
    words = _words(text)
    if not words:
        message = gettext_noop("The position is empty. It needs 14 numbers, then s or n.")
        raise NotationError(message, "empty_position")
    *numbers, last = words
    if last.isdigit():
        if len(words) == HOLES:
            message = gettext_noop("The side to move is missing. Add s or n after the 14 numbers.")
            raise NotationError(message, "no_side")
        numbers = words
    counts = tuple(_count(word, place) for place, word in enumerate(numbers, 1))
    if len(counts) != HOLES:
        message = gettext_noop("A position has 14 numbers and then s or n, but this has %(count)s.")
        raise NotationError(message, "wrong_length", {"count": len(counts)})
    if last.lower() not in _SIDES:
        message = gettext_noop("The side to move must be s or n, not “%(text)s”.")
        raise NotationError(message, "unknown_side", {"text": _shown(last)})
    return counts, _SIDES[last.lower()]


def parse_pits(text: str) -> tuple[int, ...]:
    """Read a game: its pits in order, as in `3621` or `3, 6, 2, 1`."""
    marks = "".join(_words(text)).replace("-", "")
    for place, mark in enumerate(marks, 1):
        if mark not in "123456":
            message = gettext_noop("Sowing %(place)s is “%(text)s”, but pits go from 1 to 6.")
            raise NotationError(message, "not_a_pit", {"place": place, "text": _shown(mark)})
    return tuple(map(int, marks))


def split_position_and_game(text: str) -> tuple[str, str]:
    """Tell which part of a text is a position and which a game. Either may be empty."""
    words = _words(text)
    if not words:
        raise NotationError(gettext_noop("There is no position or game in that."), "empty_text")
    for place, word in enumerate(words, 1):
        if word.lower() in _SIDES:
            return " ".join(words[:place]), " ".join(words[place:])
    # With no side to move, a long list that could not be pits is a position with a fault.
    not_pits = [word for word in words if not re.fullmatch("[1-6]+", word)]
    is_position = len(words) > HOLES // 2 and (len(not_pits) > 1 or "0" in not_pits)
    return (text, "") if is_position else ("", text)


def format_pits(pits: Iterable[int]) -> str:
    """Write a game."""
    return "".join(map(str, pits))


def _words(text: str) -> list[str]:
    if len(text) > MAX_TEXT_LENGTH:
        message = gettext_noop("That is too long: the limit is %(most)s characters.")
        raise NotationError(message, "too_long", {"most": f"{MAX_TEXT_LENGTH:,}"})
    # NFKC turns the full-width digits and commas of East Asian keyboards into plain ones.
    return [word for word in _SEPARATORS.split(unicodedata.normalize("NFKC", text)) if word]


def _count(word: str, place: int) -> int:
    params = {"place": place, "text": _shown(word)}
    if re.fullmatch(r"[-−][0-9]+", word):
        message = gettext_noop("Number %(place)s is “%(text)s”, but a count cannot be negative.")
        raise NotationError(message, "negative_count", params)
    if not re.fullmatch(r"[0-9]+", word):
        message = gettext_noop("Number %(place)s is “%(text)s”, which is not a whole number.")
        raise NotationError(message, "not_a_count", params)
    if int(word) > MAX_SEEDS:
        message = gettext_noop(
            "Number %(place)s is “%(text)s”, but a board holds at most %(most)s seeds."
        )
        raise NotationError(message, "count_too_big", params | {"most": MAX_SEEDS})
    return int(word)


def _shown(word: str) -> str:
    shown = "".join(mark if mark.isprintable() else "?" for mark in word[:12])
    return f"{shown}…" if len(word) > 12 else shown
