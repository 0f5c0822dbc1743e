"""Fitting the evaluation, from nothing, to how its own games go."""

from collections.abc import Iterator

import numpy as np

from games.ai.kernel.descent import descend, in_whole_numbers, random_network
from games.ai.kernel.machine import WIDTH

from .kernel.evaluation import LINES_PICKED, OUTPUT_LINE
from .kernel.search import FRAME, NODES_LEFT
from .kernel.self_play import play_and_label

_REPLIES_AHEAD = 2
_WHIM = 0.15
_FIRST_RATE = 0.003
_LAST_RATE = 0.0001
_FRAMES = 2000
_HASH_ENTRIES = 1 << 12


def fit(rounds: int, samples: int) -> Iterator[tuple[np.ndarray, float]]:
    """Yield the weights after each round, with their mean error in seeds of margin."""
    rng = np.random.default_rng(0)
    net = random_network(OUTPUT_LINE + 1, rng)
    work = np.zeros(_FRAMES * FRAME, np.int64)
    work[NODES_LEFT] = 1 << 62
    picked = np.zeros((samples, LINES_PICKED), np.int16)
    labels = np.zeros(samples, np.float32)
    leads = np.zeros(samples, np.float32)
    for rate in np.geomspace(_FIRST_RATE, _LAST_RATE, rounds, dtype=np.float32):
        memory = work, np.zeros(_HASH_ENTRIES, np.int64), in_whole_numbers(net, LINES_PICKED)
        play_and_label(*memory, rng.random(samples), picked, labels, leads, _REPLIES_AHEAD, _WHIM)
        order = rng.permutation(samples)
        gains = (labels - leads)[order]
        error = descend(net, np.zeros(WIDTH, np.float32), picked[order], gains, rate)
        yield in_whole_numbers(net, LINES_PICKED), error
