"""Fitting the evaluation, from nothing, to what a short search with the last fit sees.

Truth enters through the endgame tables, and each round carries it a few turns further up.
"""

from collections.abc import Iterator

import numpy as np

from games.ai.kernel.descent import descend, in_whole_numbers, random_network
from games.ai.kernel.evaluation import COUNTS, OUTPUT_LINE
from games.ai.kernel.fitting import play_and_label
from games.ai.kernel.machine import WIDTH
from games.ai.kernel.rows import EVERY_PIT
from games.ai.kernel.rule_sets import NUMBERS
from games.ai.kernel.workspace import DEPTH, FIRST_FRAME, FRAME, NODES_LEFT, RULES, TABLE_SEEDS

from .tables import Tables

_STARTS = np.array([4, 6, 4, 3, 4, 6, 5], np.int64) * EVERY_PIT
_PITS = 12
_TURNS_AHEAD = 1
_WHIM = 0.4
_FIRST_RATE = 0.004
_LAST_RATE = 0.0002


def fit(tables: Tables, rounds: int, samples: int) -> Iterator[tuple[np.ndarray, float]]:
    """Yield the weights after each round, with their mean error in seeds of net gain."""
    rng = np.random.default_rng(0)
    net = random_network(OUTPUT_LINE + 1, rng)
    work = np.zeros(FIRST_FRAME + FRAME * DEPTH, np.int64)
    work[NODES_LEFT] = 1 << 62
    work[TABLE_SEEDS] = tables.seeds
    work[RULES] = NUMBERS[tables.rules]
    rows = np.zeros((samples, 2), np.int64)
    labels = np.zeros(samples, np.float32)
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, rounds, dtype=np.float32):
        dice = rng.random(samples)
        weights = in_whole_numbers(net, _PITS)
        play_and_label(
            work, tables.shares, weights, _STARTS, dice, rows, labels, _TURNS_AHEAD, _WHIM
        )
        order = rng.permutation(samples)
        picked = _lines_picked(rows[order])
        error = descend(net, np.zeros(WIDTH, np.float32), picked, labels[order], rate)
        yield in_whole_numbers(net, _PITS), error


def _lines_picked(rows: np.ndarray) -> np.ndarray:
    counts = rows.view(np.uint8).reshape(-1, 2, 8)[:, :, :6].reshape(-1, _PITS)
    lines: np.ndarray = np.arange(_PITS, dtype=np.int16) * COUNTS + counts.clip(max=COUNTS - 1)
    return lines
