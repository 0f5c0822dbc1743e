"""A list of positions and games, one a line, as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from games.engine.board import HOLES, Side
from games.engine.errors import KalahError, NotationError, gettext_noop
from games.engine.notation import wrong_order
from games.engine.position import Position
from games.engine.rules import Rules
from games.engine.sowing import Sowing
from games.engine.text import MAX_TEXT_LENGTH, words_in

from .games import read_position_or_game
from .splitting import split_position_and_game
from .transcript import read_transcript

# A spreadsheet's #REF! or #N/A stands for a value that is missing, and must be reported.
_COMMENT = re.compile(r'(?:^")?#(?![A-Z/0]+[!?]|N/[A-Z]\b).*')
_FENCE = re.compile(r"```[a-z]*\s*")
_GAME_COLUMNS = ("game", "moves", "pits", "sowings")
_REMARKS = re.compile(
    r"(remark|note|comment|description|title|name|label|source"
    r"|bemerkung|notiz|kommentar|nota|comentario|observacione|remarque|commentaire)(s|e|en)?",
    re.IGNORECASE,
)
"""Columns that say nothing about the game. Any other might: its rules, say, or its moves."""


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
    header = ""
    has_begun = False
    for number, line in enumerate(lines, 1):
        text = _COMMENT.sub("", line)
        is_empty = not words_in(text.replace("-", " ")) or _FENCE.fullmatch(text)
        if is_empty and len(text) <= MAX_TEXT_LENGTH:
            continue
        if not has_begun and _is_header(text, seeds):
            header = text
            yield Header(number)
        else:
            has_begun = True
            text, columns = _without_remarks(text, header)
            yield Row(number, text, seeds, columns, rules=rules)


def _without_remarks(row: str, header: str) -> tuple[str, tuple[str, ...]]:
    """Return a row and the names of its columns, less the remarks if those can be told apart."""
    columns = _cells(header)
    if len(row) > MAX_TEXT_LENGTH or not any(map(_REMARKS.fullmatch, columns)):
        return row, columns
    delimiter = max(",;\t", key=header.count)
    names = _split(header.lower(), delimiter)
    cells = _split(row, delimiter)
    if len(cells) > len(names) and "position" in names:
        # Typed by hand, a position has no quotes to keep its commas in one cell.
        at = names.index("position")
        if all(cell.isdigit() for cell in cells[at : at + 2]):
            cells[at : at + HOLES + 1] = [",".join(cells[at : at + HOLES + 1])]
            if all(map(_REMARKS.fullmatch, names[at + 1 :])):
                del cells[max(len(names), at + 2) :]  # Nor have the remarks after it.
    if any(cells[len(names) :]):
        return row, columns
    kept = [at for at, name in enumerate(names) if not _REMARKS.fullmatch(name)]
    text = ",".join(cells[at] for at in kept if at < len(cells))
    return text, tuple(names[at] for at in kept if names[at])


def _split(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    return [cell.strip() for cell in cells]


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
