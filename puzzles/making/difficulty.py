"""How hard a puzzle is, from which rungs of the ladder solve it."""

import random

from games import ai
from games.engine import Side
from puzzles.puzzle import EASIEST, Goal, Puzzle

TRIES = {rung: 1 if rung in ("crafty", "sharp") else 10 for rung in ai.LADDER[:-1]}
"""The two that search deeply leave little to chance. Perfect would tell no two puzzles apart."""
POINTS_A_STEP = 50


def rating_of(puzzle: Puzzle) -> int:
    """The higher a rung that fails, the more it adds. One that sometimes fails adds a share."""
    rng = random.Random(str(puzzle.position))
    return EASIEST + sum(
        POINTS_A_STEP * step // tries
        for step, (rung, tries) in enumerate(TRIES.items(), 1)
        for _ in range(tries)
        if not solves(rung, puzzle, rng)
    )


def solves(rung: str, puzzle: Puzzle, rng: random.Random) -> bool:
    if puzzle.goal is not Goal.STORE:
        return all(ai.choose_pit(own.before, rung, rng) == own.pit for own in puzzle.decisions)
    now = puzzle.position
    while now.to_move is Side.SOUTH and not now.is_over:
        now = now.sow(ai.choose_pit(now, rung, rng)).after
    return now.store(Side.SOUTH) - puzzle.position.store(Side.SOUTH) == puzzle.target
