"""The fitted weights of the kernel's two networks."""

from functools import cache
from pathlib import Path

import numpy as np

from games.ai.kernel.machine import WIDTH
from games.ai.kernel.ordering import ALL_LINES, FIRST_LINE
from games.engine import Rules

_FOLDER = Path(__file__).parent / "data"


@cache
def evaluation_of(rules: Rules) -> np.ndarray:
    """Return a rule set's own weights if it has any, and else Classic's."""
    own = _FOLDER / f"evaluation-{rules}.npy"
    weights: np.ndarray = np.load(own if own.exists() else _FOLDER / "evaluation.npy")
    return weights


@cache
def ordering_of(rules: Rules) -> np.ndarray:
    """Without weights of its own, a rule set's search follows the rule of thumb alone."""
    own = _FOLDER / f"ordering-{rules}.npy"
    return np.load(own) if own.exists() else np.zeros((ALL_LINES - FIRST_LINE) * WIDTH, np.int16)
