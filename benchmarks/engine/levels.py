"""The ladder of opponents, their speed, and Sharp against OpenSpiel's MCTS."""

from itertools import pairwise

from benchmarks.timing import spread
from games import ai
from games.ai.levels import daily_opponent
from games.ai.solver import tables
from games.engine import Side
from tests.support.matches import (
    Player,
    at_random,
    free_turns_only,
    level,
    margins,
    mcts,
    play,
    report,
    score,
)

GAMES = 400
OTHER_SEEDS = 10_000
"""Where a second run's random seeds begin, so that it shares none with the first."""


def report_twice(a: Player, b: Player) -> None:
    scores = (score(margins(a, b, GAMES, 4, 2, first)) for first in (0, OTHER_SEEDS))
    print(f"{a.name} against {b.name}, {GAMES} games twice: {', '.join(map(_percent, scores))}")


def steps() -> None:
    report_twice(at_random(), level(ai.LADDER[0]))
    for weaker, stronger in pairwise(ai.LADDER[:-1]):
        report_twice(level(stronger), level(weaker))


def top_step() -> None:
    tables.build(tables.DEFAULT_SEEDS)
    report(level("perfect"), level("sharp"), GAMES)


def first_rung() -> None:
    rung = level(ai.FIRST_RUNG)
    for learner in (free_turns_only(nearest=True), free_turns_only(nearest=False)):
        report_twice(learner, rung)
        ends = (play(learner, rung, 4, 0, seed)[0] for seed in range(2 * GAMES))
        moving_first = score(end.margin(Side.SOUTH) for end in ends)
        print(f"  moving first from the start, {2 * GAMES} games: {_percent(moving_first)}")


def speeds() -> None:
    for name in ai.LADDER[:-1]:
        for seeds in (3, 4, 6):
            player = level(name)
            for seed in range(10):
                play(player, player, seeds, 2, seed)
            print(f"{name}'s choice, {seeds} seeds: {spread(player.seconds)}")


def other_matches() -> None:
    report(level("easy"), at_random(), GAMES)
    report(level("normal"), level("easy"), GAMES)
    for seeds in (3, 4, 6):
        report(level("sharp"), level("normal"), GAMES, seeds)
    daily = Player("daily", lambda position, game, rng: daily_opponent.reply(position))
    report(daily, level("normal"), GAMES)
    report(sharp := level("sharp"), rival := mcts(), 100)
    print(f"  thinking: Sharp {sum(sharp.seconds):.1f} s, MCTS {sum(rival.seconds):.1f} s")


def _percent(share: float) -> str:
    return f"{share:.1%}"


def main() -> None:
    ai.warm_up()
    steps()
    top_step()
    first_rung()
    speeds()
    other_matches()


if __name__ == "__main__":
    main()
