"""What is known of a costly sowing and of the best pits, laid side by side."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine import Side, Sowing
from games.engine.turns import Line

from .reason import Reason

FREE_TURN_SEEDS = 2
"""What a free turn counts for: the seed that it stores, and as much again for the move."""


class Finding(NamedTuple):
    reason: Reason
    seeds: int
    """How much of a difference it makes between the sowing and the best pit."""


@dataclass(frozen=True, slots=True)
class Comparison:
    played: Sowing
    cost: int
    still_open: list[Line]
    """Every way to finish the turn after the sowing. Under rules with relays none is listed."""
    best_turns: list[Line]
    """The first turn of the better line, and the first sowing of each other best pit."""
    worse: Line
    """The sowing, and the best line after it. Either line may stop before the game does."""
    better: Line
    is_proven: bool

    @property
    def side(self) -> Side:
        return self.played.side

    @property
    def pit(self) -> int:
        """The best pit that the better line begins with."""
        return self.better[0].pit
