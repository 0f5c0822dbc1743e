"""The Perfect level: a provably best pit wherever one can be proven, else the best it can see."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from games.engine import Position, Sowing

from .errors import OutOfNodesError
from .tables import DEFAULT_SEEDS, keeper

if TYPE_CHECKING:
    from .searcher import Searcher

MOST_SEEDS_PROVEN = 48
BOOK_DOWN_TO = 42
"""From the start, the book has every position of Perfect's with this many seeds in play or more."""

_PROOF_NODES = 30_000_000
_SHORT_PROOF_NODES = 500_000
_SHORT_PROOF_REACH = 20
"""A short proof is worth trying with at most this many seeds more than the tables cover."""
_TRAP_NODES = 150_000
_GUESSING_NODES = 300_000


def perfect_is_exact(position: Position) -> bool:
    """Say whether Perfect proves its pits in a game with this many seeds, as things stand."""
    return sum(position.counts) <= MOST_SEEDS_PROVEN and keeper.current().seeds >= DEFAULT_SEEDS


def perfect_pits(searcher: "Searcher", position: Position) -> Sequence[int]:
    """Return the pits that Perfect is equally happy to sow."""
    if entry := searcher.in_book(position):
        return entry.preferred
    exact = perfect_is_exact(position)
    if exact or position.seeds_in_play <= searcher.tables.seeds + _SHORT_PROOF_REACH:
        searcher.allow(_PROOF_NODES if exact else _SHORT_PROOF_NODES)
        with suppress(OutOfNodesError):
            value, best = searcher.best_pits(position)
            searcher.allow(_TRAP_NODES)
            return trickiest(searcher, position, value, best)
    searcher.allow(_GUESSING_NODES)
    guesses = searcher.guess_pits(position)
    return [pit for pit, guess in guesses.items() if guess == max(guesses.values())]


def trickiest(searcher: "Searcher", position: Position, value: int, best: list[int]) -> list[int]:
    """Keep the best pits that leave the most wrong replies; all, if the budget cannot tell."""
    if len(best) == 1:
        return best
    try:
        traps = {pit: _wrong_replies(searcher, position.sow(pit), value) for pit in best}
    except OutOfNodesError:
        return best
    return [pit for pit in best if traps[pit] == max(traps.values())]


def _wrong_replies(searcher: "Searcher", sowing: Sowing, value: int) -> int:
    """Count the opponent's pits that would cost them seeds, at their next choice."""
    after = sowing.after
    sowings = [after.sow(pit) for pit in after.legal_pits()]
    if not sowing.goes_again:
        return sum(not searcher.reaches(reply, -value) for reply in sowings)
    return max(_wrong_replies(searcher, s, value) for s in sowings if searcher.reaches(s, value))
