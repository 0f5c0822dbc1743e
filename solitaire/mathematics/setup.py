"""How a game begins. Holes are numbered from 1."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, repeat

MOST_OWN_HOLES = 100
MOST_OWN_STONES = 1000

_AROUND_A_ROW = {"Ps", "Pe", "Cf"}
"""Unicode's categories of opening and closing brackets, and of marks that cannot be seen."""
_QUOTES = "\"'`‘’“”«»‹›"


def gettext_noop(message: str) -> str:
    """Mark a message for xgettext, without Django."""
    return message


class SetupError(ValueError):
    """A set-up that cannot be played. `field` names the part at fault.

    Its `str()` is English. A page translates `message`, and fills it with the numbers in `params`.
    """

    def __init__(self, field: str, message: str, **params: int) -> None:
        numbers = {name: f"{number:,}" for name, number in params.items()}
        super().__init__(message % numbers if numbers else message)
        self.field = field
        self.message = message
        self.params = params


@dataclass(frozen=True, slots=True)
class Setup:
    holes: int | None = None
    """None is an endless board."""
    filled: int | None = None
    """Hole k starts with k stones, up to this one. None fills them all."""
    row: tuple[int, ...] | None = None
    """The stones in the first holes, instead."""

    def __post_init__(self) -> None:
        if self.holes is not None and self.holes < 1:
            raise SetupError("holes", gettext_noop("A board needs at least 1 hole."))
        if self.filled is not None and self.filled < 1:
            raise SetupError("filled", gettext_noop("Fill at least 1 hole."))
        if self.row is not None and (self.filled or not any(self.row) or min(self.row) < 0):
            raise SetupError(
                "row", gettext_noop("A row needs at least one stone, and no count below 0.")
            )
        used = len(self.row) if self.row else self.filled or 0
        if self.holes and used > self.holes:
            field = "row" if self.row else "filled"
            message = gettext_noop("That fills %(used)s holes, but there are only %(holes)s.")
            raise SetupError(field, message, used=used, holes=self.holes)

    @property
    def is_full(self) -> bool:
        return not self.row and self.filled in (None, self.holes)

    @property
    def free_row(self) -> tuple[int, ...] | None:
        """The start, if neither law is about it: a row of one's own, or a lone stone."""
        return self.row or ((1,) if 1 in (self.filled, self.holes) else None)

    @property
    def first_occupied(self) -> int:
        return next(hole for hole, stones in enumerate(self.stones_from(1), 1) if stones)

    def stones_from(self, hole: int) -> Iterator[int]:
        """The stones that this hole and all later ones start with."""
        if self.row:
            return chain(self.row[hole - 1 :], repeat(0))
        return chain(range(hole, self.filled + 1), repeat(0)) if self.filled else count(hole)


def _words_of(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).strip()
    text = re.sub(r"(?i)^row\s*[=:]", "", text)
    # One full stop may end a sentence, but several mean that the row goes on.
    text = re.sub(r"(?<!\.)\.$", "", text)
    text = "".join(" " if unicodedata.category(sign) in _AROUND_A_ROW else sign for sign in text)
    # Within a number, an apostrophe may stand for thousands.
    words = (word.strip(_QUOTES) for word in re.split(r"[\s,;|、<>]", text))
    return list(filter(None, words))


def parse_row(text: str) -> tuple[int, ...]:
    """Read counts with commas, spaces or semicolons between them, in any brackets or quotes."""
    words = _words_of(text)
    if not words:
        raise SetupError("row", gettext_noop("Type the stones in each hole, such as 3, 0, 4, 1."))
    if len(words) > MOST_OWN_HOLES:
        message = gettext_noop("A row of your own has at most %(most)s holes.")
        raise SetupError("row", message, most=MOST_OWN_HOLES)
    for place, word in enumerate(words, 1):
        if re.fullmatch(r"[-−][0-9.]+", word):
            message = gettext_noop("Hole %(hole)s is negative. A hole has 0 stones or more.")
            raise SetupError("row", message, hole=place)
        if not re.fullmatch(r"\+?[0-9]+", word):
            raise SetupError(
                "row", gettext_noop("Hole %(hole)s is not a whole number."), hole=place
            )
    if any(len(word) > 9 for word in words) or sum(map(int, words)) > MOST_OWN_STONES:
        message = gettext_noop("A row of your own has at most %(most)s stones.")
        raise SetupError("row", message, most=MOST_OWN_STONES)
    return tuple(map(int, words))
