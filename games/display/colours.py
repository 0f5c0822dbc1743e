"""The colour of every seed, which it keeps for the whole game."""

from collections.abc import Iterable
from itertools import cycle, islice

from games.engine import Drop, Lift, Position, Sowing

# Seven in the cycle, so that no two neighbouring pits start out alike.
COLOURS = "abcdebd"


def colours_after(start: Position, sowings: Iterable[Sowing]) -> list[list[str]]:
    """Return a letter for each seed of each hole, in the order that the animation leaves them."""
    supply = cycle(COLOURS)
    holes = [list(islice(supply, count)) for count in start.counts]
    hand: list[str] = []
    for sowing in sowings:
        for event in sowing.events:
            if isinstance(event, Drop):
                holes[event.hole].append(hand.pop())
            elif isinstance(event, Lift):
                hand = holes[event.hole]
                holes[event.hole] = []
            else:
                for pit in event.pits:
                    holes[event.store] += holes[pit]
                    holes[pit] = []
    return holes
