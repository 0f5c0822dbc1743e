"""One puzzle, with all that was proven of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple

from django.urls import reverse

from analysis.reasons.hauls import haul
from games.engine import Position, Side, Sowing, replay
from games.engine.turns import sowings_of

from .points import Point
from .themes import Theme

BANDS = 5
EASIEST = 450
BAND_WIDTH = 250


class Goal(StrEnum):
    WIN = auto()
    TIE = auto()
    STORE = auto()


class Refutation(NamedTuple):
    pits: str
    """Best play for both sides after the wrong pit, as far as it is shown."""
    margin: int
    """South's final margin, with best play."""


@dataclass(frozen=True)
class Puzzle:
    position: Position
    """South is to move."""
    goal: Goal
    line: str
    """The answer, with both sides' pits. For `store` it is one of the richest turns."""
    point: Point
    themes: tuple[Theme, ...]
    sequel: str = ""
    """Best play after the answer, until the point has been seen."""
    refutations: Mapping[str, Refutation] = field(default_factory=dict)
    """By the line so far and the wrong pit. A turn that stores too little refutes itself."""
    rating: int = 0
    id: int = 0
    game: int = 0
    """The number of the game that it came from."""

    def get_absolute_url(self) -> str:
        return reverse("puzzles:puzzle", args=[self.id])

    @property
    def target(self) -> int | None:
        return haul(self.decisions) if self.goal is Goal.STORE else None

    @property
    def band(self) -> int:
        """From 1, the easiest, to 5."""
        return min((self.rating - EASIEST) // BAND_WIDTH + 1, BANDS)

    @property
    def decisions(self) -> list[Sowing]:
        """South's sowings in the answer."""
        return sowings_of(replay(self.position, self.line), Side.SOUTH)
