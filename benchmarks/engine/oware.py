"""Oware's rules and computer. Parts to choose: rules, ladder, plain, against_mcts, speed."""

import random
import sys
from collections.abc import Callable
from itertools import pairwise

import pyspiel

from benchmarks.timing import spread
from games import ai
from games.ai.oware.search import Search
from games.engine import Position, Rules, Side
from tests.support.matches import Player, at_random, level, margins, mcts, play, score
from tests.support.oware import random_game

LADDER = ai.ladder_for(Rules.OWARE)
RANDOM_GAMES = 5000
PLAIN_DEPTH = 10
NO_LIMIT = 10**7


def report(a: Player, b: Player, games: int) -> None:
    share = score(margins(a, b, games, 4, 2, rules=Rules.OWARE))
    thinking = f"thinking {sum(a.seconds):.1f} s to {sum(b.seconds):.1f} s"
    print(f"{a.name} against {b.name}, {games} games: {share:.1%}, {thinking}", flush=True)


def rules() -> None:
    """Play random games in our rules and in OpenSpiel's."""
    theirs = pyspiel.load_game("oware")
    sowings = 0
    for seed in range(RANDOM_GAMES):
        state = theirs.new_initial_state()
        for sowing in random_game(seed):
            legal = [action + 1 for action in state.legal_actions()]
            state.apply_action(sowing.pit - 1)
            after = sowing.after
            counts = [*map(after.store, Side), *after.row(Side.SOUTH), *after.row(Side.NORTH)]
            _mover, *shown = state.observation_string(0).replace("|", " ").split()
            ours = (sowing.before.legal_pits(), counts, sowing.ends_game)
            if ours != (legal, list(map(int, shown)), state.is_terminal()):
                sys.exit(f"Pit {sowing.pit} of {sowing.before} differs.")
            sowings += 1
    print(f"{RANDOM_GAMES:,} games and {sowings:,} sowings agree with OpenSpiel.")


def ladder() -> None:
    report(at_random(), level(LADDER[0]), 400)
    for weaker, stronger in pairwise(LADDER):
        report(level(stronger), level(weaker), 400)


def plain() -> None:
    """The rival looks ten sowings ahead, counts only captured seeds, and picks any best pit."""

    def choose(position: Position, game: list[int], rng: random.Random) -> int:
        return rng.choice(Search(position, NO_LIMIT, judgement=False).best_pits(PLAIN_DEPTH))

    report(level("sharp"), Player("plain alpha-beta", choose), 200)


def against_mcts() -> None:
    report(level("sharp"), mcts(in_oware=True), 100)


def speed() -> None:
    for name in LADDER:
        player = level(name)
        for seed in range(20):
            play(player, player, 4, 2, seed, Rules.OWARE)
        print(f"{name}'s choice: {spread(player.seconds)}")


PARTS: dict[str, Callable[[], None]] = {
    part.__name__: part for part in (rules, ladder, plain, against_mcts, speed)
}


def main(*names: str) -> None:
    ai.warm_up()
    for name in names or PARTS:
        PARTS[name]()


if __name__ == "__main__":
    main(*sys.argv[1:])
