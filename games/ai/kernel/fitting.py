"""The inner loops of fitting the evaluation. Only `games.ai.solver.fitting` needs them."""

import numpy as np

from .compiler import compiled
from .estimate import BEYOND, estimate
from .evaluation import OUTPUT_LINE, SEED, line_of
from .machine import WIDTH
from .rows import seeds_at, seeds_in
from .rule_sets import sow_by
from .workspace import FIRST_FRAME, RULES, TABLE, WEIGHTS


@compiled(f"void(i8[::1], {TABLE}, {WEIGHTS}, i8[::1], f8[::1], i8[:, ::1], f4[::1], i8, f8)")
def play_and_label(
    work: np.ndarray,
    table: np.ndarray,
    weights: np.ndarray,
    starts: np.ndarray,
    dice: np.ndarray,
    rows: np.ndarray,
    labels: np.ndarray,
    depth: int,
    whim: float,
) -> None:
    """Fill `rows` from games against itself, and label each with what a short search sees."""
    own = other = games = 0
    for sample in range(len(labels)):
        if own == 0 or other == 0 or seeds_in(own) + seeds_in(other) <= 12:
            own = other = starts[games % len(starts)]
            games += 1
        best, chosen = -BEYOND, 0
        for pit in range(5, -1, -1):
            if seeds_at(own, pit):
                mine, theirs, gain, again = sow_by(work[RULES], own, other, pit)
                gain *= SEED
                if again:
                    value = gain + estimate(
                        work, table, weights, FIRST_FRAME, mine, theirs, depth, best - gain, BEYOND
                    )
                else:
                    value = gain - estimate(
                        work, table, weights, FIRST_FRAME, theirs, mine, depth, -BEYOND, gain - best
                    )
                if value > best:
                    best, chosen = value, pit
        rows[sample, 0], rows[sample, 1], labels[sample] = own, other, best / SEED
        if dice[sample] < whim and seeds_at(own, int(6 * dice[sample] / whim)):
            chosen = int(6 * dice[sample] / whim)
        mine, theirs, gain, again = sow_by(work[RULES], own, other, chosen)
        own, other = (mine, theirs) if again else (theirs, mine)


@compiled("f8(f4[:, ::1], f4[::1], i8[:, ::1], f4[::1], f4)")
def descend(
    net: np.ndarray, hidden: np.ndarray, rows: np.ndarray, labels: np.ndarray, rate: np.float32
) -> float:
    """Take a step of gradient descent for each sample. Return the mean size of the errors."""
    total, output = 0.0, net[OUTPUT_LINE]
    for sample in range(len(labels)):
        for unit in range(WIDTH):
            hidden[unit] = 0
        for pit in range(12):
            line = net[line_of(rows[sample, pit // 6], pit % 6, pit // 6 * 6)]
            for unit in range(WIDTH):
                hidden[unit] += line[unit]
        error = -labels[sample]
        for unit in range(WIDTH):
            error += max(hidden[unit], np.float32(0)) * output[unit]
        total += abs(error)
        step = rate * min(max(error, np.float32(-3)), np.float32(3))
        for unit in range(WIDTH):
            active = max(hidden[unit], np.float32(0))
            hidden[unit] = step * output[unit] if active else np.float32(0)
            output[unit] -= step * active * np.float32(0.02)
        for pit in range(12):
            line = net[line_of(rows[sample, pit // 6], pit % 6, pit // 6 * 6)]
            for unit in range(WIDTH):
                line[unit] -= hidden[unit]
    return total / len(labels)
