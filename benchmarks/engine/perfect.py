"""Perfect's results and speed, and its evaluation against plain store difference."""

import random

import numpy as np

from benchmarks.timing import spread
from games import ai
from games.ai.solver import tables
from games.ai.solver.searcher import Searcher
from games.ai.solver.weights import evaluation_of
from games.engine import Position, Rules, Side
from tests.support.matches import Player, at_random, level, mcts, play, report

EQUAL_NODES = 20_000


def guesser(name: str, weights: np.ndarray) -> Player:
    searcher = Searcher(1, use_book=False, weights=weights)

    def choose(position: Position, game: list[int], rng: random.Random) -> int:
        searcher.allow(EQUAL_NODES)
        guesses = searcher.guess_pits(position)
        return max(guesses, key=guesses.__getitem__)

    return Player(name, choose)


def main() -> None:
    tables.build(tables.DEFAULT_SEEDS)
    ai.warm_up()
    perfect = level("perfect")
    for rival in (at_random(), level("sharp"), mcts()):
        ends = [play(perfect, rival, 4, 0, seed)[0].margin(Side.SOUTH) for seed in range(200)]
        print(f"Moving first against {rival.name}, 200 games: the smallest win is by {min(ends)}")
    print(f"  its choice: {spread(perfect.seconds)}")
    for seeds in (3, 4):
        perfect = level("perfect")
        for seed in range(100):
            play(at_random() if seed % 2 else level("normal"), perfect, seeds, 0, seed)
        print(f"Moving second, {seeds} seeds: {spread(perfect.seconds)}")
    report(perfect := level("perfect"), level("sharp"), 100, seeds=6)
    print(f"  its choice: {spread(perfect.seconds)}")
    plain = guesser("store difference", np.zeros_like(evaluation_of(Rules.KALAH)))
    report(guesser("The evaluation", evaluation_of(Rules.KALAH)), plain, 200, seeds=6)


if __name__ == "__main__":
    main()
