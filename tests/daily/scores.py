"""Playing a Daily Board to a chosen score."""

import random

from daily.models import DailyBoard
from games import ai
from games.ai.levels import daily_opponent
from games.engine import Side


def pits_that_store(score, day):
    start = DailyBoard.drawn_for(day).start
    for seed in range(20_000):
        rng, position, pits = random.Random(seed), start, []
        while not position.is_over:
            if position.to_move is Side.SOUTH:
                pits.append(pit := ai.choose_pit(position, rng.choice(["easy", "normal"]), rng))
            else:
                pit = daily_opponent.reply(position)
            position = position.sow(pit).after
        if position.store(Side.SOUTH) == score:
            return pits
    raise AssertionError(f"No game stores {score}.")
