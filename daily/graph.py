"""The falling graph of a daily review, as numbers for its template."""

from dataclasses import dataclass

from games.display.steps import Steps

from .trail import Trail

_FOOT = 15
"""The height of the final score's bar, so that it can be seen."""


@dataclass(frozen=True, slots=True)
class Column:
    """One of the player's moves. Heights are percentages, from the top down."""

    address: str
    is_current: bool
    cost: int
    top: float
    """Of what was possible before the move."""
    kept: float
    """The top of what was possible after it."""

    @property
    def lost(self) -> float:
        return round(self.kept - self.top, 1)


def columns(trail: Trail, steps: Steps) -> list[Column]:
    if not trail.moves:
        return []
    best = trail.moves[0].best.score
    a_seed = (100 - _FOOT) / max(best - trail.score, 1)
    return [
        Column(
            steps.to(move.at),
            move.at == steps.at,
            move.cost,
            round((best - move.best.score) * a_seed, 1),
            round((best - move.still_possible) * a_seed, 1),
        )
        for move in trail.moves
    ]
