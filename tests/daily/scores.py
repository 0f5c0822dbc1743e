"""Playing a Daily Board to a chosen score."""

import random

from daily.models import DailyBoard
from games.ai import fixed_opponent
from games.engine import Side


def pits_that_store(score, day):
    start = DailyBoard.drawn_for(day).start
    for seed in range(20_000):
        rng, position, pits = random.Random(seed), start, []
        while not position.is_over:
            if position.to_move is Side.SOUTH:
                pits.append(pit := rng.choice(position.legal_pits()))
            else:
                pit = fixed_opponent.reply(position)
            position = position.sow(pit).after
        if position.store(Side.SOUTH) == score:
            return pits
    raise AssertionError(f"No random game stores {score}.")
