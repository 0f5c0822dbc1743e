"""A list of positions and games, one a line, as people and spreadsheets save it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from .board import HOLES, Side
from .errors import KalahError, NotationError, gettext_noop
from .notation import split_position_and_game, wrong_order
from .position import Position
from .replay import read_position_or_game
from .rules import Rules
from .sowing import Sowing
from .text import MAX_TEXT_LENGTH, words_in
from .transcript import read_transcript

# A spreadsheet's #REF! or #N/A stands for a value that is missing, and must be reported.
_COMMENT = re.compile(r'(?:^")?#(?![A-Z/0]+[!?]|N/[A-Z]\b).*')
_FENCE = re.compile(r"```[a-z]*\s*")
_GAME_COLUMNS = ("game", "moves", "pits", "sowings")


@dataclass(frozen=True)
class Header:
    """A title, or the names of the columns."""

    number: int


@dataclass(frozen=True)
class Entry:
    number: int
    text: str
    seeds: int
    rules: Rules = field(default=Rules.KALAH, kw_only=True)

    def read(self) -> tuple[Position, list[Sowing]]:
        return read_position_or_game(self.text, self.seeds, self.rules)


@dataclass(frozen=True)
class Row(Entry):
    """An entry that has others around it."""

    columns: tuple[str, ...]

    def read(self) -> tuple[Position, list[Sowing]]:
        position, game = split_position_and_game(Rules.split_off(self.text)[1])
        if len(self.columns) > 1 and self._has_other_cells(position, game):
            message = gettext_noop(
                "The header names other columns, which would be read as pits. Keep only the "
                "position, the game, or the position and then a column named “game”."
            )
            raise NotationError(message, "other_columns")
        if position and _names_another_order(self.columns):
            raise wrong_order()
        if not position and len(read_transcript(game).names) == 1:
            message = gettext_noop(
                "Is this one turn of a longer game? Each line is read by itself, so put the whole "
                "list of moves on one line."
            )
            raise NotationError(message, "lone_turn")
        return super().read()

    def _has_other_cells(self, position: str, game: str) -> bool:
        if not position:
            return len(_cells(game)) > 1
        return bool(words_in(game)) and self.columns[-1].lower() not in _GAME_COLUMNS


def entries_in(
    lines: Iterable[str], seeds: int, rules: Rules = Rules.KALAH
) -> Iterator[Entry | Header]:
    """Number the lines, and leave out comments and empty rows."""
    columns: tuple[str, ...] = ()
    has_begun = False
    for number, line in enumerate(lines, 1):
        text = _COMMENT.sub("", line)
        is_empty = not words_in(text.replace("-", " ")) or _FENCE.fullmatch(text)
        if is_empty and len(text) <= MAX_TEXT_LENGTH:
            continue
        if not has_begun and _is_header(text, seeds):
            columns = _cells(text)
            yield Header(number)
        else:
            has_begun = True
            yield Row(number, text, seeds, columns, rules=rules)


def _cells(text: str) -> tuple[str, ...]:
    cells = (cell.strip(' "') for cell in re.findall(r'(?:"[^"]*"|[^,;\t])+', text))
    return tuple(filter(None, cells))


def _names_another_order(columns: tuple[str, ...]) -> bool:
    if len(columns) < HOLES:
        return False
    stores = {hole for hole, name in enumerate(columns) if "store" in name.lower()}
    north_is_first = re.match(r"n(?:orth|[\W_]*[0-9])", columns[0], re.IGNORECASE)
    return bool(north_is_first or stores - {side.store for side in Side})


def _is_header(text: str, seeds: int) -> bool:
    """Tell words from a first entry with a fault in it, which has to be reported."""
    cells = _cells(re.sub(r"1\W+2\W+3\W+4\W+5\W+6", "", text))
    if len(text) > MAX_TEXT_LENGTH or not cells or not all(cell[0].isalpha() for cell in cells):
        return False
    try:
        read_position_or_game(text, seeds)
    except KalahError as error:
        has_pits = any(re.fullmatch("[1-6]+", word) for word in words_in(text))
        return len(cells) > 1 or (error.code == "not_a_pit" and not has_pits)
    return False
