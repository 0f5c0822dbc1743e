"""The notation of positions and games. `games.reading` has the other ways to write them."""

import re
from collections.abc import Iterable, Sequence
from itertools import accumulate

from .board import HOLES, MAX_SEEDS, Side
from .errors import NotationError, gettext_noop
from .text import SIDES, shown, tidy, words_in

_LINE_OF_SEVEN = re.compile(r"^( *)(?:[0-9]+ +){6}[0-9]+(?! *[0-9])", re.MULTILINE)
_DASHES = re.compile(r"(?:[0-9]{1,2} ?- ?){11}")
_ROW_END = re.compile(r"[\r\n;|/()\[\]]")


def parse_counts(text: str, *, with_dashes: bool = False) -> tuple[tuple[int, ...], Side]:
    """Read the fourteen counts and the side to move. With dashes, both stores come last."""
    text = tidy(text)
    if _DASHES.search(text):
        if not with_dashes:
            raise _not_oware()
        listed, to_move = parse_counts(text.replace("-", ","))
        return (*listed[:6], listed[12], *listed[6:12], listed[13]), to_move
    words = words_in(text)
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
    """Read a game: its pits in order, as in `3621`."""
    if re.fullmatch("[1-6]*", text):
        return tuple(map(int, text))
    # The reference promises that this name also takes the other ways to write a game.
    from games.reading import read_pits

    return read_pits(text)


def format_pits(pits: Iterable[int]) -> str:
    """Write a game."""
    return "".join(map(str, pits))


def format_stores_last(counts: Sequence[int], to_move: Side) -> str:
    """Write a position as Oware's players do: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`."""
    holes = [*Side.SOUTH.row, *Side.NORTH.row, Side.SOUTH.store, Side.NORTH.store]
    return "-".join([*(str(counts[hole]) for hole in holes), to_move.upper()])


def letter_of(side: Side, pit: int) -> str:
    return ("ABCDEF" if side is Side.SOUTH else "abcdef")[pit - 1]


def _not_oware() -> NotationError:
    message = gettext_noop(
        "That board may be in another order than ours. If it is Oware, choose those rules. If "
        "not, write it with commas: South’s pits 1 to 6, South’s store, North’s pits 1 to 6, "
        "North’s store, then s or n."
    )
    return NotationError(message, "wrong_order")


def wrong_order() -> NotationError:
    message = gettext_noop(
        "That board may be in another order than ours. Write it on one line, with commas: "
        "South’s pits 1 to 6, South’s store, North’s pits 1 to 6, North’s store, then s or n."
    )
    return NotationError(message, "wrong_order")


def row_sizes(text: str) -> list[int]:
    """Count the numbers on each line, or in each group that is set apart like one."""
    sizes = (sum(word.isdigit() for word in words_in(row)) for row in _ROW_END.split(text))
    return [size for size in sizes if size]


def _is_in_another_order(text: str) -> bool:
    """Tell by its layout a board as it is drawn."""
    # A drawing sets one row in, to clear the store at the other's left.
    indents = [len(indent) for indent in _LINE_OF_SEVEN.findall(text.expandtabs())]
    if len(indents) == 2 and abs(indents[0] - indents[1]) > 1:
        return True
    rows = row_sizes(text)
    places = zip(accumulate(rows, initial=0), rows, strict=False)
    is_astray = any(size == 12 or (size == 6 and place % 7) for place, size in places)
    return sum(rows) == HOLES and (is_astray or rows == [6, 8])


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
