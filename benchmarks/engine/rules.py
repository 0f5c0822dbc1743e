"""Random games, sowing by sowing, in our rules and in OpenSpiel's."""

import random
import sys

import pyspiel

from games.engine import Position

GAMES = 20_000


def main() -> None:
    rng = random.Random(0)
    rules = pyspiel.load_game("mancala")
    sowings = 0
    for _ in range(GAMES):
        position = Position.start(4)
        state = rules.new_initial_state()
        while not position.is_over:
            offset = position.to_move.row.start
            if [pit + offset for pit in position.legal_pits()] != sorted(state.legal_actions()):
                sys.exit(f"The legal pits differ in {position}.")
            pit = rng.choice(position.legal_pits())
            state.apply_action(pit + offset)
            counts = [int(count) for count in state.observation_tensor(0)[:14]]
            position = position.sow(pit).after
            sowings = sowings + 1
            # OpenSpiel does not sweep at the end. Making a Position of its counts does.
            theirs = Position((*counts[1:], counts[0]))
            if theirs.counts != position.counts or state.is_terminal() != position.is_over:
                sys.exit(f"We have {position}, and OpenSpiel has {theirs}.")
    print(f"{GAMES:,} games and {sowings:,} sowings agree.")


if __name__ == "__main__":
    main()
