"""Fitting a network like the evaluation's. Its last line of weights is the output's."""

import numpy as np

from .compiler import compiled
from .evaluation import INPUT_SCALE, OUTPUT_SCALE
from .machine import WIDTH


def random_network(lines: int, rng: np.random.Generator) -> np.ndarray:
    net = rng.normal(0, 0.1, (lines, WIDTH)).astype(np.float32)
    net[-1] = np.resize([0.5, -0.5], WIDTH)
    return net


def in_whole_numbers(net: np.ndarray, lines_picked: int) -> np.ndarray:
    """The lines that a position picks are added in sixteen bits, which limits each weight."""
    limit = np.iinfo(np.int16).max // lines_picked
    scaled = (net * INPUT_SCALE).clip(-limit, limit)
    scaled[-1] = net[-1] * OUTPUT_SCALE
    return np.ravel(scaled.round()).astype(np.int16)


@compiled("f8(f4[:, ::1], f4[::1], i2[:, ::1], f4[::1], f4)")
def descend(
    net: np.ndarray, hidden: np.ndarray, picked: np.ndarray, labels: np.ndarray, rate: np.float32
) -> float:
    """Take a step for each sample, given as the lines that it picks. Return the mean error."""
    total = 0.0
    output = net[len(net) - 1]
    for sample in range(len(labels)):
        for unit in range(WIDTH):
            hidden[unit] = 0
        for number in picked[sample]:
            line = net[number]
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
        for number in picked[sample]:
            line = net[number]
            for unit in range(WIDTH):
                line[unit] -= hidden[unit]
    return total / len(labels)
