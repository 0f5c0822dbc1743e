"""A guess at a position's net gain, by a small network in whole numbers.

Each pit picks a line of weights by its count. Whole numbers make every machine agree.
"""

import numpy as np

from .compiler import inlined
from .machine import weigh
from .rows import seeds_at

SEED = 64
"""Guesses are in sixty-fourths of a seed."""
COUNTS = 32
"""The lines for one pit. Bigger piles share the last."""
OUTPUT_LINE = 12 * COUNTS
INPUT_SCALE, OUTPUT_SCALE = 256, 1024
_SHIFT = (INPUT_SCALE * OUTPUT_SCALE // SEED).bit_length() - 1


@inlined
def line_of(row: int, pit: int, first: int) -> int:
    return (first + pit) * COUNTS + min(seeds_at(row, pit), COUNTS - 1)


@inlined
def pit_lines(own: int, other: int, first: int) -> tuple[int, ...]:
    """Return the lines that a position picks, in a network whose weights begin at line `first`."""
    return (
        first + line_of(own, 0, 0),
        first + line_of(own, 1, 0),
        first + line_of(own, 2, 0),
        first + line_of(own, 3, 0),
        first + line_of(own, 4, 0),
        first + line_of(own, 5, 0),
        first + line_of(other, 0, 6),
        first + line_of(other, 1, 6),
        first + line_of(other, 2, 6),
        first + line_of(other, 3, 6),
        first + line_of(other, 4, 6),
        first + line_of(other, 5, 6),
    )


@inlined
def output_of(weights: np.ndarray, lines: tuple[int, ...]) -> int:
    total: int = weigh(weights, lines)
    return total >> _SHIFT


@inlined
def evaluate(weights: np.ndarray, own: int, other: int) -> int:
    return output_of(weights, (*pit_lines(own, other, 0), OUTPUT_LINE))
