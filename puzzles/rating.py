"""A player's puzzle rating, by Mark Glickman's Glicko. Each attempt is a rating period."""

from math import log, sqrt
from typing import NamedTuple

_Q = log(10) / 400
LOWEST = 100
_LEAST_DEVIATION = 100
"""Time does not widen the deviation here, so this keeps a rating able to follow a player."""


class Rating(NamedTuple):
    points: float = 550
    deviation: float = 250

    def after(self, puzzle_rating: int, was_solved: bool) -> "Rating":
        """A puzzle's own rating is fixed, so it has no deviation."""
        expected = 1 / (1 + 10 ** ((puzzle_rating - self.points) / 400))
        variance = 1 / (self.deviation**-2 + _Q**2 * expected * (1 - expected))
        points = self.points + _Q * variance * (was_solved - expected)
        return Rating(max(points, LOWEST), max(sqrt(variance), _LEAST_DEVIATION))
