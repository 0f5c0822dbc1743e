"""How a game begins. Holes are numbered from 1."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count, repeat

MOST_OWN_HOLES = 100
MOST_OWN_STONES = 1000


class SetupError(ValueError):
    """A set-up that cannot be played. `field` names the part at fault."""

    def __init__(self, field: str, message: str) -> None:
        super().__init__(message)
        self.field = field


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
            raise SetupError("holes", "A board needs at least 1 hole.")
        if self.filled is not None and self.filled < 1:
            raise SetupError("filled", "Fill at least 1 hole.")
        if self.row is not None and (self.filled or not any(self.row) or min(self.row) < 0):
            raise SetupError("row", "A row needs at least one stone, and no count below 0.")
        used = len(self.row) if self.row else self.filled or 0
        if self.holes and used > self.holes:
            field = "row" if self.row else "filled"
            raise SetupError(
                field, f"That fills {used:,} holes, but there are only {self.holes:,}."
            )

    @property
    def first_occupied(self) -> int:
        return next(hole for hole, stones in enumerate(self.stones_from(1), 1) if stones)

    def stones_from(self, hole: int) -> Iterator[int]:
        """The stones that this hole and all later ones start with."""
        if self.row:
            return chain(self.row[hole - 1 :], repeat(0))
        return chain(range(hole, self.filled + 1), repeat(0)) if self.filled else count(hole)


def parse_row(text: str) -> tuple[int, ...]:
    """Read counts with commas, spaces or semicolons between them."""
    words = re.findall(r"[^\s,;|()\[\]\ufeff]+", unicodedata.normalize("NFKC", text))
    if not words:
        raise SetupError("row", "Type the stones in each hole, such as 3, 0, 4, 1.")
    if len(words) > MOST_OWN_HOLES:
        raise SetupError("row", f"A row of your own has at most {MOST_OWN_HOLES} holes.")
    for place, word in enumerate(words, 1):
        if re.fullmatch(r"[-−][0-9.]+", word):
            raise SetupError("row", f"Hole {place} is negative. A hole has 0 stones or more.")
        if not re.fullmatch(r"\+?[0-9]+", word):
            raise SetupError("row", f"Hole {place} is not a whole number.")
    if any(len(word) > 9 for word in words) or sum(map(int, words)) > MOST_OWN_STONES:
        raise SetupError("row", f"A row of your own has at most {MOST_OWN_STONES:,} stones.")
    return tuple(map(int, words))
