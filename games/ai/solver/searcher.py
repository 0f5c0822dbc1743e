"""One thread's search: a hash, a budget of nodes, and the questions that the kernel can answer."""

import copy
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil
from queue import LifoQueue

import numpy as np

from games.ai.kernel import bounds
from games.ai.kernel.estimate import BEYOND, estimate
from games.ai.kernel.evaluation import SEED
from games.ai.kernel.proof import prove
from games.ai.kernel.rule_sets import NUMBERS
from games.ai.kernel.workspace import DEPTH, FIRST_FRAME, FRAME, NODES_LEFT, RULES, TABLE_SEEDS
from games.engine import Position, Rules, Sowing, UnsupportedRulesError

from . import book
from .errors import OutOfNodesError
from .packing import pack, share_for_value, value_of_share
from .tables import Tables, table_cache
from .weights import evaluation_of, ordering_of

UNLIMITED = 1 << 62
_FIRST_GUESS_TURNS = 2
_MOST_TURNS = 40


def _aligned(array: np.ndarray) -> np.ndarray:
    """Copy an array to the start of a cache line, so that a bucket or a vector is in one."""
    room = np.zeros(len(array) + 64, array.dtype)
    start = -room.ctypes.data % 64 // array.itemsize
    copy = room[start : start + len(array)]
    if array.any():
        copy[:] = array
    return copy


class Searcher:
    """Values are final store margins for the side to move. Never share one between threads.

    It follows each position's rules. `tables` serve only the rules that they were made for.
    """

    def __init__(
        self,
        megabytes: float = 32,
        *,
        tables: Tables | None = None,
        use_book: bool = True,
        weights: np.ndarray | None = None,
    ) -> None:
        entries = min(max(int(megabytes * 2**17), bounds.SMALLEST), bounds.LARGEST)
        self._bounds = _aligned(np.broadcast_to(np.int64(0), entries))
        self._own_evaluation = weights
        self._weights: dict[Rules, np.ndarray] = {}
        self._work = np.zeros(FIRST_FRAME + FRAME * DEPTH, np.int64)
        self._own_tables = tables
        self.use_book = use_book
        self._granted = 0
        self._slice_nodes = self._slice_ends = UNLIMITED
        self._give_way: Callable[[], object] = lambda: None
        self.allow(UNLIMITED)

    def in_slices(self, nodes: int, give_way: Callable[[], object]) -> "Searcher":
        """Return a searcher with this one's hash, which calls `give_way` every so many nodes.

        A proof that is cut short goes on afterwards from what the hash has kept of it.
        """
        sliced = copy.copy(self)
        sliced._work = np.zeros_like(self._work)
        sliced._granted = 0
        sliced._slice_nodes = sliced._slice_ends = nodes
        sliced._give_way = give_way
        sliced.allow(UNLIMITED)
        return sliced

    def end_slice(self) -> None:
        self._give_way()
        self._slice_ends = self.nodes + self._slice_nodes

    def count(self, nodes: int) -> None:
        """Add the nodes of a search that does not go through this searcher."""
        self._granted += nodes

    def allow(self, nodes: int) -> None:
        """Replace what is left of the budget."""
        self._tables = {self._own_tables.rules: self._own_tables} if self._own_tables else {}
        self._granted = self.nodes + nodes
        self._work[NODES_LEFT] = nodes

    def tables_for(self, rules: Rules) -> Tables:
        """Return the tables in use. The cache is asked once for each budget."""
        if rules not in NUMBERS:
            raise UnsupportedRulesError(f"The solver does not know the rules {rules}.")
        if rules not in self._tables:
            self._tables[rules] = table_cache.current(rules)
        return self._tables[rules]

    @property
    def nodes(self) -> int:
        """The positions expanded so far. Another thread may watch this during a search."""
        return self._granted - max(int(self._work[NODES_LEFT]), 0)

    def in_book(self, position: Position) -> book.Entry | None:
        return book.look_up(position) if self.use_book else None

    def bound(self, position: Position, value: int) -> int:
        """Prove a bound on the value: a lower one if it is `value` or more, else an upper one."""
        if entry := self.in_book(position):
            return value_of_share(position, entry.share)
        need = share_for_value(position, value)
        while True:
            if self.nodes >= self._slice_ends:
                self.end_slice()
            held_back = max(int(self._work[NODES_LEFT]) - (self._slice_ends - self.nodes), 0)
            self._work[NODES_LEFT] -= held_back
            memory = self._work, self._bounds, *self._turn_to(position.rules)
            share = prove(*memory, FIRST_FRAME, *pack(position), need)
            is_proven = self._work[NODES_LEFT] >= 0
            self._work[NODES_LEFT] = max(self._work[NODES_LEFT], 0) + held_back
            if is_proven:
                return value_of_share(position, share)
            if not held_back:
                raise OutOfNodesError

    def value(self, position: Position) -> int:
        """Close in on the exact value with bounds, starting from a guess (MTD(f))."""
        if entry := self.in_book(position):
            return value_of_share(position, entry.share)
        low = value_of_share(position, 0)
        high = value_of_share(position, position.seeds_in_play)
        # The value takes two proofs: of itself, and against the next above. Margins go in steps of
        # two, so a guess rounded up asks for one of these if it is out by less than a step.
        last = ceil(self.guess(position, _FIRST_GUESS_TURNS))
        while low < high:
            asked = min(max(last, low + 1), high)
            last = self.bound(position, asked)
            low, high = (last, high) if last >= asked else (low, last)
        return low

    def guess(self, position: Position, turns: int) -> float:
        """Estimate the value by looking so many turns ahead."""
        memory = self._work, *self._turn_to(position.rules)
        gain = estimate(*memory, FIRST_FRAME, *pack(position), turns, -BEYOND, BEYOND)
        self._check_budget()
        return position.margin(position.to_move) + gain / SEED

    def sowing_value(self, sowing: Sowing) -> int:
        """Return the exact value of a sowing for the side that makes it."""
        return _sign(sowing) * self.value(sowing.after)

    def reaches(self, sowing: Sowing, value: int) -> bool:
        """Prove whether a sowing is worth at least `value` to the side that makes it."""
        if _sign(sowing) > 0:
            return self.bound(sowing.after, value) >= value
        return self.bound(sowing.after, 1 - value) <= -value

    def guess_pits(self, position: Position, most_turns: int = _MOST_TURNS) -> dict[int, float]:
        """Estimate each pit, looking one turn further each time until the budget runs out."""
        sowings = [position.sow(pit) for pit in position.legal_pits()]
        guesses: dict[int, float] = {}
        for turns in range(most_turns + 1):
            before = self.nodes
            try:
                guesses = {s.pit: _sign(s) * self.guess(s.after, turns) for s in sowings}
            except OutOfNodesError:
                break
            if turns and self.nodes == before:
                break
        return guesses

    def best_pits(self, position: Position) -> tuple[int, list[int]]:
        """Prove the value of an unfinished position, and every pit that keeps it."""
        if entry := self.in_book(position):
            return value_of_share(position, entry.share), list(entry.best)
        value = self.value(position)
        pits = position.legal_pits()
        return value, [pit for pit in pits if self.reaches(position.sow(pit), value)]

    def pit_that_keeps(self, position: Position, value: int) -> int:
        """Return one best pit of a position whose exact value is known."""
        if entry := self.in_book(position):
            return entry.best[-1]
        guesses = self.guess_pits(position, most_turns=0)
        pits = sorted(guesses, key=guesses.__getitem__, reverse=True)
        return next(pit for pit in pits if self.reaches(position.sow(pit), value))

    def _turn_to(self, rules: Rules) -> tuple[np.ndarray, np.ndarray]:
        """Tell the kernel the rules, and return their tables and weights."""
        tables = self.tables_for(rules)
        if rules not in self._weights:
            own = self._own_evaluation
            evaluation = evaluation_of(rules) if own is None else own
            self._weights[rules] = _aligned(np.concatenate([evaluation, ordering_of(rules)]))
        self._work[RULES] = NUMBERS[rules]
        self._work[TABLE_SEEDS] = tables.seeds
        return tables.shares, self._weights[rules]

    def _check_budget(self) -> None:
        if self._work[NODES_LEFT] < 0:
            self._work[NODES_LEFT] = 0
            raise OutOfNodesError


def _sign(sowing: Sowing) -> int:
    return 1 if sowing.after.to_move is sowing.side else -1


# Three searchers, made when first needed, bound a process's memory however many threads it has.
_idle: LifoQueue[Searcher | None] = LifoQueue()
for _ in range(3):
    _idle.put(None)


@contextmanager
def borrowed(nodes: int = UNLIMITED) -> Iterator[Searcher]:
    """Lend one of the process's searchers, waiting for it if all are in use."""
    searcher = _idle.get()
    try:
        searcher = searcher or Searcher()
        searcher.allow(nodes)
        yield searcher
    finally:
        _idle.put(searcher)
