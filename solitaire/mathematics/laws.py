"""The formulas, in whole numbers: doubles get floor(n * phi) wrong at n = 102,334,155."""

from math import isqrt

from .game import LANDED, STUCK
from .setup import Setup


def lower_wythoff(n: int) -> int:
    """A(n), the floor of n times the golden ratio."""
    return (n + isqrt(5 * n * n)) // 2


def upper_wythoff(n: int) -> int:
    """B(n) = A(n) + n."""
    return lower_wythoff(n) + n


def _upper_values_below(n: int) -> int:
    """Count the values of B below n >= 1. That is floor(n / phi^2), and 1 / phi^2 = 2 - phi."""
    return 2 * n - lower_wythoff(n) - 1


def full_board_ending(holes: int) -> tuple[int, str]:
    """Return the number of moves on a finite board with every hole filled, and how it ends."""
    moves = _upper_values_below(holes + 1)
    return moves, LANDED if upper_wythoff(moves) == holes else STUCK


def row_by_law(setup: Setup, moves: int, width: int = 50) -> list[int] | None:
    """Return the row from hole `moves + 1` of an endless board, if a law gives it."""
    if setup.holes or setup.row:
        return None
    if setup.filled is None:
        holes = range(moves + 1, moves + 1 + width)
        return [hole + max(moves - _upper_values_below(hole), 0) for hole in holes]
    if moves < lower_wythoff(setup.filled):
        return None
    return [max(setup.filled - place, 0) for place in range(width)]
