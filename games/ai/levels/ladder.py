"""The computer's levels."""

import random
from dataclasses import dataclass, replace

import numpy as np

from games.ai.oware import levels as oware
from games.ai.solver.packing import pack
from games.engine import PITS, IllegalPitError, Position, Rules, UnsupportedRulesError

from .habits import HABITS, favourite_pits
from .perfect import perfect_pits


@dataclass(frozen=True, slots=True)
class Sight:
    """How far a level looks. It remembers nothing, so a seeded choice always repeats."""

    sowings: int
    nodes: int
    whim: float = 0.0
    """The chance of picking any pit without looking."""


SIGHTS = {
    "easy": Sight(sowings=1, nodes=10, whim=0.6),
    "normal": Sight(sowings=4, nodes=2_000),
    "sharp": Sight(sowings=24, nodes=200_000),
}
LEVELS = ("easy", "normal", "sharp", "perfect")
LADDER = ("sleepy", "easy", "eager", "hasty", "careful", "normal", "crafty", "sharp", "perfect")
"""Every opponent, weakest first."""
FIRST_RUNG = "eager"
"""An even match for a player who has learned only to take free turns."""
BLIND_TO_RELAYS = ("easy", "eager", "hasty")
"""These count a pit's own seeds and no further, so a long chain comes to them only by luck."""


def ladder_for(rules: Rules) -> tuple[str, ...]:
    """Perfect needs the solver, which cannot follow rules whose positions recur."""
    return LADDER[:-1] if rules.rule_set.positions_recur else LADDER


def choose_pit(position: Position, level: str, rng: random.Random | None = None) -> int:
    """Return the pit that a level sows. `rng` decides among equally good pits."""
    if level not in LADDER:
        raise ValueError(f"There is no level {level!r}. The levels are {', '.join(LADDER)}.")
    if level not in ladder_for(position.rules):
        raise UnsupportedRulesError(f"Perfect does not play by the rules {position.rules}.")
    if position.is_over:
        raise IllegalPitError("The game is over, so there is no pit to choose.")
    pick = rng or random
    pits = position.legal_pits()
    if len(pits) == 1:
        return pits[0]
    if position.rules is Rules.OWARE:
        has_whim = level == "easy" and pick.random() < oware.EASYS_WHIM
        return pick.choice(pits if has_whim else oware.best_pits(position, level))
    if level == "perfect":
        from games.ai.solver.searcher import borrowed

        with borrowed() as searcher:
            return pick.choice(perfect_pits(searcher, position))
    if position.rule_set.has_relays and level in BLIND_TO_RELAYS:
        position = replace(position, rules=Rules.NO_CAPTURE)
    if level in HABITS:
        return pick.choice(favourite_pits(position, HABITS[level]))
    sight = _crafty_sight(position) if level == "crafty" else SIGHTS[level]
    return pick.choice(pits if pick.random() < sight.whim else _best_in_sight(position, sight))


def _crafty_sight(position: Position) -> Sight:
    """Look as far as Normal until more than a third of the seeds are stored, then as Sharp."""
    is_late = 3 * position.seeds_in_play < 2 * sum(position.counts)
    return SIGHTS["sharp" if is_late else "normal"]


def _best_in_sight(position: Position, sight: Sight) -> list[int]:
    from games.ai.kernel.lookahead import best_pits
    from games.ai.kernel.rule_sets import NUMBERS

    budget = np.array([sight.nodes], np.int64)
    found = best_pits(budget, NUMBERS[position.rules], *pack(position), sight.sowings)
    return [pit for pit in PITS if found >> (pit - 1) & 1]
