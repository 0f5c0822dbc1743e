"""Who won a game, and why it ended."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from .board import Side


class Ending(StrEnum):
    EMPTY_ROW = "empty-row"
    RESIGNATION = "resignation"
    MAJORITY = "majority"
    """A store had more than half of the seeds, and the rest were not played out."""
    MORE_THAN_HALF = "more-than-half"
    """The same, under rules by which that ends the game."""
    CANNOT_FEED = "cannot-feed"
    REPETITION = "repetition"
    TIME = "time"
    CALLED = "called"
    """Whoever runs its tournament has stopped it, and given the result."""


@dataclass(frozen=True, slots=True)
class Outcome:
    ending: Ending
    winner: Side | None
    """None is a tie."""

    @classmethod
    def resigned_by(cls, side: Side) -> Self:
        return cls(Ending.RESIGNATION, side.other)

    @property
    def resigned(self) -> Side | None:
        return self.winner.other if self.winner and self.ending is Ending.RESIGNATION else None

    @property
    def is_by_seeds(self) -> bool:
        """Whether the stores say who won."""
        return self.ending not in (Ending.RESIGNATION, Ending.TIME, Ending.CALLED)
