"""Fitting the evaluation, from nothing, to what a short search with the last fit sees.

Truth enters through the endgame tables, and each round carries it a few turns further up.
"""

from collections.abc import Iterator

import numpy as np

from games.ai.kernel.evaluation import INPUT_SCALE, OUTPUT_LINE, OUTPUT_SCALE
from games.ai.kernel.fitting import descend, play_and_label
from games.ai.kernel.machine import WIDTH
from games.ai.kernel.rows import EVERY_PIT
from games.ai.kernel.rule_sets import NUMBERS
from games.ai.kernel.workspace import DEPTH, FIRST_FRAME, FRAME, NODES_LEFT, RULES, TABLE_SEEDS

from .tables import Tables

_STARTS = np.array([4, 6, 4, 3, 4, 6, 5], np.int64) * EVERY_PIT
_TURNS_AHEAD = 1
_WHIM = 0.4
_FIRST_RATE = 0.004
_LAST_RATE = 0.0002


def fit(tables: Tables, rounds: int, samples: int) -> Iterator[tuple[np.ndarray, float]]:
    """Yield the weights after each round, with their mean error in seeds of net gain."""
    rng = np.random.default_rng(0)
    net = rng.normal(0, 0.1, (OUTPUT_LINE + 1, WIDTH)).astype(np.float32)
    net[OUTPUT_LINE] = np.resize([0.5, -0.5], WIDTH)
    work = np.zeros(FIRST_FRAME + FRAME * DEPTH, np.int64)
    work[NODES_LEFT] = 1 << 62
    work[TABLE_SEEDS] = tables.seeds
    work[RULES] = NUMBERS[tables.rules]
    rows = np.zeros((samples, 2), np.int64)
    labels = np.zeros(samples, np.float32)
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, rounds, dtype=np.float32):
        dice = rng.random(samples)
        weights = _whole_numbers(net)
        play_and_label(
            work, tables.shares, weights, _STARTS, dice, rows, labels, _TURNS_AHEAD, _WHIM
        )
        order = rng.permutation(samples)
        error = descend(net, np.zeros(WIDTH, np.float32), rows[order], labels[order], rate)
        yield _whole_numbers(net), error


def _whole_numbers(net: np.ndarray) -> np.ndarray:
    scaled = net * INPUT_SCALE
    scaled[OUTPUT_LINE] = net[OUTPUT_LINE] * OUTPUT_SCALE
    # Twelve lines are added in sixteen bits.
    limit = np.iinfo(np.int16).max // 12
    scaled[:OUTPUT_LINE] = scaled[:OUTPUT_LINE].clip(-limit, limit)
    return np.ravel(scaled.round()).astype(np.int16)
