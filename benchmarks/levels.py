"""The ladder of levels, Sharp against OpenSpiel's MCTS, and Sharp's speed."""

from games import ai
from games.ai import fixed_opponent

from .matches import Player, at_random, level, mcts, report
from .timing import spread


def main() -> None:
    ai.warm_up()
    report(level("easy"), at_random(), 400)
    report(level("normal"), level("easy"), 400)
    for seeds in (3, 4, 6):
        report(sharp := level("sharp"), level("normal"), 400, seeds)
        print(f"  Sharp's choice: {spread(sharp.seconds)}")
    daily = Player("daily", lambda position, game, rng: fixed_opponent.reply(position))
    report(daily, level("normal"), 400)
    report(sharp := level("sharp"), rival := mcts(), 100)
    print(f"  thinking: Sharp {sum(sharp.seconds):.1f} s, MCTS {sum(rival.seconds):.1f} s")


if __name__ == "__main__":
    main()
