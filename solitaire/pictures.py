"""The numbers behind the pictures. Floating point only places things on the page."""

from collections.abc import Sequence
from dataclasses import dataclass

from .mathematics import Game, Setup, first_mirror

PHI = (1 + 5**0.5) / 2
_MOST_POINTS = 150
_SHADES = 16
_MOVES_AFTER_MIRROR = 4


@dataclass(frozen=True, slots=True)
class Ratios:
    """Points in percent of the picture, whose line for the golden ratio is at 10."""

    points: list[tuple[float, float]]
    lowest: float
    last: float


def ratios(pairs: Sequence[tuple[int, int]]) -> Ratios:
    """Plot amount / n. A long range is thinned, but keeps its first, last and lowest points."""
    values = [amount / n for n, amount in pairs]
    lowest = min(values)
    end = len(values) - 1
    stride = -(-len(values) // _MOST_POINTS)
    places = sorted({*range(0, end, stride), end, values.index(lowest)})
    depth = max(PHI - lowest, max(values) - PHI)
    points = [
        (round(2 + 96 * place / max(end, 1), 2), round(10 + 76 * (PHI - values[place]) / depth, 2))
        for place in places
    ]
    return Ratios(points, lowest, values[-1])


@dataclass(frozen=True, slots=True)
class Carpet:
    """A whole game, a line a move. Each shade is one SVG path of unit squares."""

    filled: int
    mirror: int
    holes: int
    lines: int
    shades: list[tuple[float, str]]


def carpet(filled: int) -> Carpet:
    mirror = first_mirror(filled) or 0
    game = Game(Setup(filled=filled))
    cells = []
    for move in range(mirror + _MOVES_AFTER_MIRROR + 1):
        row = enumerate(game.row(3 * filled), game.head)
        cells += [(hole, move, stones) for hole, stones in row if stones]
        game.play(1)
    most = max(stones for _, _, stones in cells)
    paths: dict[int, list[str]] = {}
    for hole, move, stones in cells:
        paths.setdefault(-(-stones * _SHADES // most), []).append(f"M{hole - 1} {move}h1v1h-1z")
    shades = [(round(shade / _SHADES, 3), "".join(path)) for shade, path in paths.items()]
    return Carpet(filled, mirror, max(hole for hole, _, _ in cells), game.moves, shades)
