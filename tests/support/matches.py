"""Players, and matches between them."""

import random
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from statistics import fmean

from games import ai
from games.engine import Position, Rules, Side

Chooser = Callable[[Position, list[int], random.Random], int]
"""Given the position, the game so far and a source of chance."""


@dataclass
class Player:
    name: str
    choose: Chooser
    seconds: list[float] = field(default_factory=list)

    def pit(self, position: Position, game: list[int], rng: random.Random) -> int:
        began = time.perf_counter()
        pit = self.choose(position, game, rng)
        self.seconds.append(time.perf_counter() - began)
        return pit


def level(name: str) -> Player:
    return Player(name, lambda position, game, rng: ai.choose_pit(position, name, rng))


def at_random() -> Player:
    return Player("random", lambda position, game, rng: rng.choice(position.legal_pits()))


def free_turns_only(*, nearest: bool) -> Player:
    """A learner who takes a free turn, the one nearest the store or any, else picks at random."""

    def choose(position: Position, game: list[int], rng: random.Random) -> int:
        pits = position.legal_pits()
        free = [pit for pit in pits if position.sow(pit).goes_again]
        return free[-1] if free and nearest else rng.choice(free or pits)

    return Player("nearest free turn" if nearest else "any free turn", choose)


def mcts(simulations: int = 10_000, *, in_oware: bool = False) -> Player:
    """OpenSpiel's C++ Monte Carlo tree search. It knows only the four-seed games."""
    import pyspiel

    rules = pyspiel.load_game("oware" if in_oware else "mancala")
    rollouts = pyspiel.RandomRolloutEvaluator(1, 0)
    bot = pyspiel.MCTSBot(rules, rollouts, 2.0, simulations, 1000, True, 0, False)

    def choose(position: Position, game: list[int], rng: random.Random) -> int:
        state = rules.new_initial_state()
        for pit in game:
            state.apply_action(pit - 1 if in_oware else pit + 7 * state.current_player())
        action = int(bot.step(state))
        return action + 1 if in_oware else action % 7

    return Player("MCTS", choose)


def play(
    south: Player,
    north: Player,
    seeds: int,
    random_sowings: int,
    seed: int,
    rules: Rules = Rules.KALAH,
) -> tuple[Position, list[int]]:
    rng = random.Random(seed)
    position = Position.start(seeds, rules=rules).in_a_game()
    game: list[int] = []
    while not position.is_over:
        player = south if position.to_move is Side.SOUTH else north
        opening = len(game) < random_sowings
        game.append(
            rng.choice(position.legal_pits()) if opening else player.pit(position, game, rng)
        )
        position = position.sow(game[-1]).after
    return position, game


def margins(
    a: Player,
    b: Player,
    games: int,
    seeds: int,
    random_sowings: int,
    first_seed: int = 0,
    rules: Rules = Rules.KALAH,
) -> Iterator[int]:
    """Yield a's margins. Each opening is played twice, with the seats exchanged."""
    for seed in range(first_seed, first_seed + games // 2):
        yield play(a, b, seeds, random_sowings, seed, rules)[0].margin(Side.SOUTH)
        yield play(b, a, seeds, random_sowings, seed, rules)[0].margin(Side.NORTH)


def score(results: Iterable[int]) -> float:
    """Return the share of these margins that are wins, with a tie as half a win."""
    return fmean(0.5 if margin == 0 else float(margin > 0) for margin in results)


def report(a: Player, b: Player, games: int, seeds: int = 4, random_sowings: int = 2) -> None:
    """Print a's score."""
    share = score(margins(a, b, games, seeds, random_sowings))
    print(f"{a.name} against {b.name}, {seeds} seeds, {games} games: {share:.1%}")
