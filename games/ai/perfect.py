"""The Perfect level: a provably best pit wherever one can be proven, else the best it can see."""

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from games.engine import Position, Sowing

from . import book
from .errors import OutOfNodesError
from .support import SUPPORTED_RULES
from .tables import keeper

if TYPE_CHECKING:
    from .searcher import Searcher

MOST_SEEDS_PROVEN = 48
BOOK_DOWN_TO = 42
"""From the start, the book has every position of Perfect's with this many seeds in play or more."""
TABLE_SEEDS_NEEDED = 18
"""With smaller tables than these, a position below the book may outlast the budget."""

_PROOF = 30, 12_000_000
_SIX_SEED_PROOF = 22, 2_000_000
"""How many seeds beyond the tables a proof is tried with, and its budget of nodes."""
_TRAP_NODES = 400_000
_GUESSING_NODES = 300_000


def perfect_is_exact(start: Position) -> bool:
    """Say whether Perfect proves every pit in a game from this start, with today's tables."""
    if start.rules not in SUPPORTED_RULES:
        return False
    booked = any(book.key_of(start) == book.key_of(Position.start(n)) for n in book.SEEDS)
    small = start.seeds_in_play < BOOK_DOWN_TO and sum(start.counts) <= MOST_SEEDS_PROVEN
    return (booked or small) and keeper.current().seeds >= TABLE_SEEDS_NEEDED


def perfect_pits(searcher: "Searcher", position: Position) -> Sequence[int]:
    """Return the pits that Perfect is equally happy to sow."""
    if entry := searcher.in_book(position):
        return entry.preferred
    reach, nodes = _PROOF if sum(position.counts) <= MOST_SEEDS_PROVEN else _SIX_SEED_PROOF
    proven: list[int] = []
    if position.seeds_in_play <= searcher.tables.seeds + reach:
        # One best pit comes first. Its equals, and the choice among them, may run out of nodes.
        with suppress(OutOfNodesError):
            searcher.allow(nodes)
            proven = [searcher.pit_that_keeps(position, searcher.value(position))]
            searcher.allow(_TRAP_NODES)
            value, proven = searcher.best_pits(position)
            proven = trickiest(searcher, position, value, proven)
    if proven:
        return proven
    searcher.allow(_GUESSING_NODES)
    guesses = searcher.guess_pits(position)
    return [pit for pit, guess in guesses.items() if guess == max(guesses.values())]


def trickiest(searcher: "Searcher", position: Position, value: int, best: list[int]) -> list[int]:
    """Keep the best pits that leave the most wrong replies."""
    if len(best) == 1:
        return best
    traps = {pit: _wrong_replies(searcher, position.sow(pit), value) for pit in best}
    return [pit for pit in best if traps[pit] == max(traps.values())]


def _wrong_replies(searcher: "Searcher", sowing: Sowing, value: int) -> int:
    """Count the opponent's pits that would cost them seeds, at their next choice."""
    after = sowing.after
    sowings = [after.sow(pit) for pit in after.legal_pits()]
    if not sowing.goes_again:
        return sum(not searcher.reaches(reply, -value) for reply in sowings)
    return max(_wrong_replies(searcher, s, value) for s in sowings if searcher.reaches(s, value))
