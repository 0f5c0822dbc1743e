"""One search from one position, with a hash of its own, so that it always comes out the same."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

import numpy as np

from games.ai.kernel.evaluation import SEED
from games.ai.solver.errors import OutOfNodesError
from games.ai.solver.packing import pack
from games.engine import Position

from .kernel.search import BEYOND, FIRST_FRAME, FRAME, GUESS, NODES_LEFT, WIN_BONUS, search

DEEPEST = 200
_LARGEST_HASH_BITS = 22


@cache
def _fitted_weights() -> np.ndarray:
    weights: np.ndarray = np.load(Path(__file__).with_name("evaluation.npy"))
    return weights


class Search:
    """Values are the mover's final margin, in sixty-fourths of a seed.

    Without `judgement`, a line that is cut short counts only for what it has captured.
    """

    def __init__(
        self, position: Position, nodes: int, *, judgement: bool = True, win_bonus: int = 0
    ) -> None:
        self.position = position.in_a_game()
        self.sowings = {pit: self.position.sow(pit) for pit in position.legal_pits()}
        way = [*(self.position.earlier or ()), position]
        self._frame = FIRST_FRAME + FRAME * len(way)
        self._work = np.zeros(self._frame + FRAME * (DEEPEST + 1), np.int64)
        self._work[NODES_LEFT] = self._granted = nodes
        self._work[WIN_BONUS] = win_bonus * SEED
        self._work[FIRST_FRAME : self._frame].reshape(-1, FRAME)[:, :2] = list(map(pack, way))
        self._table = np.zeros(1 << min((nodes // 8).bit_length(), _LARGEST_HASH_BITS), np.int64)
        self._weights = _fitted_weights() if judgement else np.zeros_like(_fitted_weights())

    @property
    def nodes(self) -> int:
        return self._granted - max(int(self._work[NODES_LEFT]), 0)

    def value(self, pit: int, depth: int, horizon: int = GUESS, above: int = -BEYOND) -> int:
        """Look so many sowings ahead, this pit's included. `above` or less is only a bound."""
        sowing = self.sowings[pit]
        after = sowing.after
        since = self._frame if sowing.captured else FIRST_FRAME
        way = self._work, self._table, self._weights, since, self._frame
        lead = after.margin(after.to_move)
        value = -search(*way, *pack(after), lead, depth - 1, -horizon, -BEYOND, -above)
        # One sowing deep is always answered, so that any budget gives some answer.
        if self._work[NODES_LEFT] < 0 and depth > 1:
            raise OutOfNodesError
        return value

    def deepening(self, deepest: int = DEEPEST, slack: int = BEYOND) -> Iterator[dict[int, int]]:
        """Yield each pit's value at one depth after another, until the nodes run out.

        A pit that is more than `slack` behind the best is only shown to be so.
        """
        pits = list(self.sowings)
        for depth in range(1, deepest + 1):
            values: dict[int, int] = {}
            try:
                for pit in pits:
                    least = max(values.values(), default=-BEYOND) - slack - 1
                    values[pit] = self.value(pit, depth, above=max(least, -BEYOND))
            except OutOfNodesError:
                return
            yield values
            pits.sort(key=values.__getitem__, reverse=True)

    def best_pits(self, deepest: int = DEEPEST, slack: int = 0) -> list[int]:
        *_, values = self.deepening(deepest, slack)
        return sorted(pit for pit in values if values[pit] >= max(values.values()) - slack)
