"""Fitting the order of the exact search to the nodes that proofs take.

Each round asks questions such as the search meets with the last fit, and proves every pit of each.
"""

from collections.abc import Iterator

import numpy as np

from games.ai.kernel import bounds
from games.ai.kernel.evaluation import INPUT_SCALE, OUTPUT_SCALE
from games.ai.kernel.fitting_order import (
    FIELDS,
    IS_ENOUGH,
    NODES,
    descend,
    try_every_pit,
    walk_down,
)
from games.ai.kernel.machine import WIDTH
from games.ai.kernel.ordering import ALL_LINES, FIRST_LINE, FIRST_OUTPUT_LINE
from games.ai.kernel.rows import EVERY_PIT
from games.ai.kernel.rule_sets import NUMBERS
from games.ai.kernel.workspace import DEPTH, FIRST_FRAME, FRAME, RULES, TABLE_SEEDS

from .tables import Tables
from .weights import evaluation_of

_STARTS = [4, 4, 4, 4, 5, 6]
_LONGEST_OPENING = 11
_LONGEST_PATH = 200
_RATES = np.geomspace(0.02, 0.0003, 8)
# A walk's budget for one pit. Most are small, as cheap samples teach more for their time.
_BUDGETS = np.geomspace(50, 30_000, 64).astype(int)
_CHANCES = _BUDGETS**-0.6 / (_BUDGETS**-0.6).sum()


def fit(tables: Tables, rounds: int, samples: int) -> Iterator[tuple[np.ndarray, float]]:
    """Yield the weights after each round, with the mean waste of their order."""
    rng = np.random.default_rng(0)
    net = rng.normal(0, 0.05, (ALL_LINES, WIDTH)).astype(np.float32)
    # The output's weights stay as they are. Half the units change their sign with the mover.
    net[FIRST_OUTPUT_LINE] = np.resize([0.5, -0.5], WIDTH)
    net[FIRST_OUTPUT_LINE + 1] = np.resize([0.5, -0.5, -0.5, 0.5], WIDTH)
    ordering = np.zeros_like(_whole_numbers(net))
    gathered = np.zeros((rounds * samples, 6, len(FIELDS)), np.int64)
    scratch = np.zeros((6, WIDTH), np.float32), np.zeros((2, 6))
    for end in range(samples, len(gathered) + 1, samples):
        weights = np.concatenate([evaluation_of(tables.rules), ordering])
        _gather(gathered[end - samples : end], tables, weights, rng)
        for rate in _RATES:
            waste = descend(net, *scratch, gathered, rng.permutation(end), rate)
        ordering = _whole_numbers(net)
        yield ordering, waste


def _gather(
    samples: np.ndarray, tables: Tables, weights: np.ndarray, rng: np.random.Generator
) -> None:
    work = np.zeros(FIRST_FRAME + FRAME * DEPTH, np.int64)
    work[TABLE_SEEDS] = tables.seeds
    work[RULES] = NUMBERS[tables.rules]
    path = np.zeros((_LONGEST_PATH, 3), np.int64)
    filled = 0
    while filled < len(samples):
        start = _STARTS[rng.integers(len(_STARTS))] * EVERY_PIT
        opening = int(rng.integers(2, _LONGEST_OPENING + 1))
        length = walk_down(work, weights, int(rng.integers(2**32)), start, opening, path)
        budget = rng.choice(_BUDGETS, p=_CHANCES)
        memory = work, np.zeros(max(budget, bounds.SMALLEST), np.int64), tables.shares, weights
        # From the end, where proofs are cheap, up to the first that is too dear.
        for question in path[:length][::-1]:
            if filled == len(samples):
                break
            if not try_every_pit(*memory, question, budget, samples[filled]):
                break
            if _order_matters(samples[filled]):
                filled += 1


def _order_matters(sample: np.ndarray) -> bool:
    """It does not if no pit is enough, or if one is without a search, or if there is no choice."""
    records = sample.tolist()
    enough = [record[NODES] for record in records if record[IS_ENOUGH]]
    searched = [record for record in records if record[NODES]]
    return min(enough, default=0) > 0 and len(searched) > 1


def _whole_numbers(net: np.ndarray) -> np.ndarray:
    # Thirteen lines are added in sixteen bits.
    limit = np.iinfo(np.int16).max // 13
    inputs = (net[FIRST_LINE:FIRST_OUTPUT_LINE] * INPUT_SCALE).clip(-limit, limit)
    outputs = net[FIRST_OUTPUT_LINE:] * OUTPUT_SCALE
    return np.concatenate([inputs, outputs]).round().astype(np.int16).ravel()
