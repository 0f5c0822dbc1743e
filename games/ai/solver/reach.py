"""How many seeds in play a proof can be relied on with. `benchmarks.engine.reach` measures it."""

from dataclasses import dataclass

from games.engine import Position, Rules

from .tables import table_cache

TABLE_SEEDS_NEEDED = 18
"""With smaller tables than these, a proof may outlast its budget."""


@dataclass(frozen=True, slots=True)
class Reach:
    worker: int
    """Within a worker's 400 million nodes."""
    perfect: int
    """Within the 12 million that Perfect has for a pit."""
    outcome: int
    """Beyond this, Perfect does not try to prove even who wins."""
    quick: int
    """With no more seeds than this beyond the tables, a proof takes milliseconds."""


REACH = {
    Rules.KALAH: Reach(worker=48, perfect=41, outcome=60, quick=10),
    Rules.EMPTY_CAPTURE: Reach(worker=48, perfect=42, outcome=60, quick=10),
    Rules.NO_CAPTURE: Reach(worker=30, perfect=25, outcome=30, quick=3),
    Rules.AVALANCHE: Reach(worker=48, perfect=42, outcome=60, quick=6),
}
"""For each of the rules that the solver knows."""


def table_seeds(rules: Rules) -> int:
    return table_cache.current(rules).seeds if rules in REACH else 0


def has_tables(rules: Rules) -> bool:
    return table_seeds(rules) >= TABLE_SEEDS_NEEDED


def proof_in_reach(position: Position) -> bool:
    """Say whether a worker can be relied on to prove a position, with today's tables."""
    return has_tables(position.rules) and position.seeds_in_play <= REACH[position.rules].worker
