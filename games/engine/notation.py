"""Reading and writing positions and games, forgiving of how people type them."""

import re
from collections.abc import Iterable
from itertools import accumulate

from .board import HOLES, MAX_SEEDS, Side
from .errors import NotationError, gettext_noop
from .text import MAX_TEXT_LENGTH as MAX_TEXT_LENGTH
from .text import NICKNAME, SEPARATORS, SIDES, shown, tidy, words_in
from .transcript import read_transcript

_WITHIN_WORD = rf"[^{SEPARATORS}()\[\]-]"
_SIDE = re.compile(rf"(?<!{_WITHIN_WORD})(?:{'|'.join(SIDES)})(?!{_WITHIN_WORD}|/a\b)", re.I)
_NAME_OR_NUMBER = re.compile(r"\W*[^\W\d]|\s*1[.:)]")
_LINE_OF_SEVEN = re.compile(r"^( *)(?:[0-9]+ +){6}[0-9]+(?! *[0-9])", re.MULTILINE)
_ROW_END = re.compile(r"[\r\n;|/()\[\]]")


def parse_counts(text: str) -> tuple[tuple[int, ...], Side]:
    """Read the fourteen counts and the side to move."""
    words = words_in(text := tidy(text))
    if not words:
        message = gettext_noop("The position is empty. It needs 14 numbers, then s or n.")
        raise NotationError(message, "empty_position")
    if _is_in_another_order(text):
        raise wrong_order()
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
    if last.lower() not in SIDES:
        message = gettext_noop("The side to move must be s or n, not “%(text)s”.")
        raise NotationError(message, "unknown_side", {"text": shown(last)})
    return counts, SIDES[last.lower()]


def parse_pits(text: str) -> tuple[int, ...]:
    """Read a game: its pits in order, as in `3621` or `3, 6, 2, 1`."""
    game = read_transcript(text)
    # Without a board, only a run such as 36, which numbers no pit, shows that 12 is two sowings.
    if game.doubtful and all(int(run) <= 13 for run in re.findall("[0-9]+", tidy(text))):
        raise game.doubt(game.doubtful[0])
    return tuple(game.pits)


def split_position_and_game(text: str) -> tuple[str, str]:
    """Tell which part of a text is a position and which a game. Either may be empty."""
    text = tidy(text)
    # A nickname may be anything, a side or a count included.
    masked = re.sub(NICKNAME, lambda name: "x" * len(name[0]), text)
    if not (words := words_in(masked.replace("-", " "))):
        raise NotationError(gettext_noop("There is no position or game in that."), "empty_text")
    _refuse_more_cells(masked)
    is_long = len(words) > HOLES // 2
    if _NAME_OR_NUMBER.match(masked) and not (is_long and "0" in words):
        return "", text
    if side := _SIDE.search(masked):
        if len(words_in(masked[: side.start()])) < HOLES and "0" in words_in(masked[side.end() :]):
            raise wrong_order()
        return text[: side.end()], text[side.end() :]
    # With no side to move, a long list that could not be pits is a position with a fault.
    not_pits = [word for word in words if not re.fullmatch("[1-6]+", word)]
    if is_long and ("0" in words or (len(not_pits) > 1 and abs(len(words) - HOLES) <= 2)):
        return text, ""
    _refuse_two_rows(text)
    return "", text


def format_pits(pits: Iterable[int]) -> str:
    """Write a game."""
    return "".join(map(str, pits))


def wrong_order() -> NotationError:
    message = gettext_noop(
        "That board may be in another order than ours. Write it on one line, with commas: "
        "South’s pits 1 to 6, South’s store, North’s pits 1 to 6, North’s store, then s or n."
    )
    return NotationError(message, "wrong_order")


def _rows(text: str) -> list[int]:
    """Count the numbers on each line, or in each group that is set apart like one."""
    sizes = (sum(word.isdigit() for word in words_in(row)) for row in _ROW_END.split(text))
    return [size for size in sizes if size]


def _is_in_another_order(text: str) -> bool:
    """Tell by its layout a board as it is drawn, or as Oware programs write it."""
    if re.search(r"(?:[0-9]{1,2} ?- ?){11}", text):
        return True
    # A drawing sets one row in, to clear the store at the other's left.
    indents = [len(indent) for indent in _LINE_OF_SEVEN.findall(text.expandtabs())]
    if len(indents) == 2 and abs(indents[0] - indents[1]) > 1:
        return True
    rows = _rows(text)
    places = zip(accumulate(rows, initial=0), rows, strict=False)
    is_astray = any(size == 12 or (size == 6 and place % 7) for place, size in places)
    return sum(rows) == HOLES and (is_astray or rows == [6, 8])


def _refuse_two_rows(text: str) -> None:
    rows = _rows(text)
    if sum(rows) in (12, HOLES) and sum(size >= 6 for size in rows) == 2:
        message = gettext_noop(
            "Is this a board? If so, write South’s six pits and store, North’s six pits and "
            "store, then s or n. If it is a game, write its pits together, as in “3621”."
        )
        raise NotationError(message, "board_or_game")


def _refuse_more_cells(text: str) -> None:
    """Refuse a row of a table, whose other cells may be a value or a row number, and no pits."""
    for cell in re.finditer(r'"[^"]*"|“[^”]*”', text):
        inside, before, after = words_in(cell[0]), text[: cell.start()], text[cell.end() :]
        if _SIDE.search(text):
            is_whole = len(inside) > HOLES
            others = after if re.match(r" *[,;\t]", after) else ""
        else:
            is_whole = len(inside) > 1
            others = re.sub('".*?"', "", before + after)
        if is_whole and re.search(r"\w", others):
            message = gettext_noop(
                "That row has other cells beside the quoted one. Leave them out, or put a "
                "position and its game in one cell."
            )
            raise NotationError(message, "more_cells")


def _count(word: str, place: int) -> int:
    params = {"place": place, "text": shown(word)}
    if re.fullmatch(r"-[0-9]+", word):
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
