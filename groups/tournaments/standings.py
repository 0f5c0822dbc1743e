"""Points and tie-breaks, from the games so far. Players are numbers here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_SOUTHS_SHARE = {"s": 1.0, "t": 0.5, "n": 0.0}


class Played(NamedTuple):
    round: int
    leg: int
    south: int
    north: int | None
    """None makes it a bye, which South wins."""
    winner: str


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    place: int
    points: float
    tie_break: float


def _scores(games: Iterable[Played]) -> Iterable[tuple[int, int | None, float]]:
    """Yield each player's part in each result, with their opponent."""
    for game in games:
        if game.winner:
            share = _SOUTHS_SHARE[game.winner]
            yield game.south, game.north, share
            if game.north is not None:
                yield game.north, game.south, 1 - share


def points_of(games: Iterable[Played]) -> dict[int, float]:
    points: dict[int, float] = {}
    for player, _opponent, share in _scores(games):
        points[player] = points.get(player, 0) + share
    return points


def standings(games: Sequence[Played], *, is_round_robin: bool) -> list[Standing]:
    """The tie-break is Buchholz's. Where all have the same opponents, it is Sonneborn-Berger's."""
    paired = (side for game in games for side in (game.south, game.north) if side is not None)
    points = dict.fromkeys(paired, 0.0) | points_of(games)
    tie_breaks = dict.fromkeys(points, 0.0)
    for player, opponent, share in _scores(games):
        if opponent is not None:  # So that a bye never outranks a win at the board.
            tie_breaks[player] += points[opponent] * (share if is_round_robin else 1)

    places: dict[tuple[float, float], int] = {}
    ranked = sorted(points, key=lambda player: (-points[player], -tie_breaks[player], player))
    found = []
    for place, player in enumerate(ranked, 1):
        figures = points[player], tie_breaks[player]
        found.append(Standing(player, places.setdefault(figures, place), *figures))
    return found
