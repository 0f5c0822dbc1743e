"""The Perfect level: a provably best pit wherever one can be proven, else the best it can see."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import TYPE_CHECKING

from games.ai.solver import book
from games.ai.solver.errors import OutOfNodesError
from games.ai.solver.reach import REACH, TABLE_SEEDS_NEEDED, has_tables
from games.ai.solver.whole_turns import guesses_for
from games.engine import Position, Rules, Sowing

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

MOST_SEEDS_PROVEN = REACH[Rules.KALAH].worker

_SURE_PROOF_NODES = 12_000_000
_HOPEFUL_PROOF_NODES = 4_000_000
_BIG_GAME_PROOF_NODES = 2_000_000
_TRAP_NODES = 400_000
_GUESSING_NODES = 300_000
_OUTCOME_NODES = 4_000_000
_MOST_SEEDS_FOR_OUTCOME = 60
"""In all. A six-seed game is long, and Perfect would keep its opponent waiting at every move."""


def perfect_is_exact(start: Position) -> bool:
    """Say whether Perfect proves every pit in a game from this start, with today's tables."""
    return has_tables(start.rules) and (book.covers(start) or _is_sure(start))


def perfect_pits(searcher: "Searcher", position: Position) -> Sequence[int]:
    """Return the pits that Perfect is equally happy to sow."""
    if entry := searcher.in_book(position):
        return entry.preferred
    if proven := _proven_pits(searcher, position):
        return proven
    guesses = guesses_for(searcher, position, _GUESSING_NODES)
    if pit := _pit_for_the_outcome(searcher, position, guesses):
        return [pit]
    return [pit for pit, guess in guesses.items() if guess == max(guesses.values())]


def _is_sure(position: Position) -> bool:
    is_small = position.seeds_in_play <= REACH[position.rules].perfect
    return is_small and sum(position.counts) <= MOST_SEEDS_PROVEN


def _proof_nodes(position: Position, table_seeds: int) -> int:
    """Return the budget for proving the value, which is nothing if there is little hope."""
    reach = REACH[position.rules]
    # Smaller tables put a proof as much further off as more seeds do.
    seeds = position.seeds_in_play + max(TABLE_SEEDS_NEEDED - table_seeds, 0)
    if sum(position.counts) > MOST_SEEDS_PROVEN:
        return _BIG_GAME_PROOF_NODES if seeds <= reach.perfect + 1 else 0
    if _is_sure(position):
        return _SURE_PROOF_NODES
    return _HOPEFUL_PROOF_NODES if seeds <= reach.worker else 0


def _proven_pits(searcher: "Searcher", position: Position) -> list[int]:
    """Prove one best pit first. Its equals, and the choice among them, may run out of nodes."""
    proven: list[int] = []
    searcher.allow(_proof_nodes(position, searcher.tables_for(position.rules).seeds))
    with suppress(OutOfNodesError):
        proven = [searcher.pit_that_keeps(position, searcher.value(position))]
        searcher.allow(_TRAP_NODES)
        value, proven = searcher.best_pits(position)
        proven = trickiest(searcher, position, value, proven)
    return proven


def _pit_for_the_outcome(
    searcher: "Searcher", position: Position, guesses: dict[int, float]
) -> int | None:
    """Find the best-looking pit that provably wins, or else ties: far cheaper than the value."""
    is_far_off = position.seeds_in_play > REACH[position.rules].outcome
    if is_far_off or sum(position.counts) > _MOST_SEEDS_FOR_OUTCOME:
        return None
    searcher.allow(_OUTCOME_NODES)
    pits = sorted(guesses, key=guesses.__getitem__, reverse=True)
    with suppress(OutOfNodesError):
        for margin, pit in product((1, 0), pits):
            if searcher.reaches(position.sow(pit), margin):
                return pit
    return None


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
