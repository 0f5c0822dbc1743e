"""Telling a position from a game, in a text that may hold either or both."""

import re

from games.engine import HOLES, NotationError
from games.engine.errors import gettext_noop
from games.engine.notation import row_sizes, wrong_order
from games.engine.text import SEPARATORS, SIDES, tidy, words_in

from .transcript import NICKNAME

_WITHIN_WORD = rf"[^{SEPARATORS}()\[\]-]"
_SIDE = re.compile(rf"(?<!{_WITHIN_WORD})(?:{'|'.join(SIDES)})(?!{_WITHIN_WORD}|/a\b)", re.I)
_NAME_OR_NUMBER = re.compile(r"\W*[^\W\d]|\s*1[.:)]")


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


def _refuse_two_rows(text: str) -> None:
    rows = row_sizes(text)
    if sum(rows) in (12, HOLES) and sum(size >= 6 for size in rows) == 2:
        message = gettext_noop(
            "Is this a board? If so, write South’s six pits and store, North’s six pits and "
            "store, then s or n. If it is a game, write its pits together, as in “3621”."
        )
        raise NotationError(message, "board_or_game")


def _refuse_more_cells(text: str) -> None:
    """Refuse a row of a table, whose other cells may be a value or a row number, and no pits."""
    for cell in re.finditer(r'"[^"]*"|“[^”]*”', text):
        inside = words_in(cell[0])
        before = text[: cell.start()]
        after = text[cell.end() :]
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
