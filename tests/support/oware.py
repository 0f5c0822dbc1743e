"""Oware games for tests."""

import random
from functools import cache

from games.engine import Position, Sowing

START = Position.start(rules="oware")
LONG = 400


def random_game(seed: int) -> list[Sowing]:
    rng = random.Random(seed)
    position = START.in_a_game()
    line = []
    while not position.is_over:
        line.append(position.sow(rng.choice(position.legal_pits())))
        position = line[-1].after
    return line


@cache
def long_game() -> list[Sowing]:
    """A whole game whose players avoid captures and its end for 400 sowings, and then seek them."""
    rng = random.Random(0)
    position = START.in_a_game()
    line: list[Sowing] = []
    while not position.is_over:
        sowings = [position.sow(pit) for pit in position.legal_pits()]
        rng.shuffle(sowings)
        pick = min if len(line) < LONG else max
        line.append(pick(sowings, key=lambda sowing: (sowing.ends_game, sowing.captured)))
        position = line[-1].after
    assert len(line) > LONG
    return line
