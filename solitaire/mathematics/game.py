"""The simulation. It knows no formula, so it can test the laws honestly."""

from array import array
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Self

from .setup import Setup

LANDED = "landed"
STUCK = "stuck"
_PATIENCE = 4
"""A mirror of n holes that has not come after so many times n moves is given up."""


class Game:
    """A game under way, at a constant cost a move.

    Stones are not dropped one by one. A hole holds its own stones and one from each sowing that
    reached it, so it is enough to note where each sowing finished.
    """

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.moves = 0
        self._first = setup.first_occupied
        self._landed = False
        self.reaching = 0
        """The sowings that reach the leftmost occupied hole."""
        self._finishing = array("I")
        """For each hole, the sowings that finished there."""

    @property
    def head(self) -> int:
        """The leftmost occupied hole. Every sowing reaches the next, so it moves one at a time."""
        return self._first + self.moves

    @property
    def ending(self) -> str | None:
        if self._landed:
            return LANDED
        holes = self.setup.holes
        return STUCK if holes and self.head + next(self.stones()) > holes else None

    def lifts(self) -> Iterator[int]:
        """Play on, yielding the amount of each move once it is made."""
        last = self.setup.holes
        finishing = self._finishing
        reaching = self.reaching
        for hole, own in enumerate(self.setup.stones_from(self.head), self.head):
            amount = own + reaching
            finish = hole + amount
            if last and (finish > last or self._landed):
                return
            if finish >= len(finishing):
                finishing.frombytes(
                    bytes(finishing.itemsize * (finish + finish // 4 + 1 - len(finishing)))
                )
            finishing[finish] += 1
            self.reaching = reaching = reaching + 1 - finishing[hole]
            self._landed = finish == last
            self.moves += 1
            yield amount

    def play(self, moves: int | None = None) -> Self:
        """Make so many more moves, or as many as there are."""
        if moves is None and self.setup.holes is None:
            raise ValueError("An endless game never ends, so it needs a number of moves.")
        deque(islice(self.lifts(), moves), maxlen=0)
        return self

    def stones(self) -> Iterator[int]:
        """The stones in each hole from the leftmost occupied one, to the end of the board."""
        reaching = self.reaching
        last = self.setup.holes
        for hole, own in enumerate(self.setup.stones_from(self.head), self.head):
            if last and hole > last:
                return
            yield own + reaching
            reaching -= self._finishing[hole] if hole < len(self._finishing) else 0

    def row(self, width: int = 50) -> list[int]:
        return list(islice(self.stones(), width))


def first_mirror(filled: int) -> int | None:
    """Play the first n holes of an endless board until the row reads n, n-1, ..., 1."""
    game = Game(Setup(filled=filled))
    mirror = range(filled, 0, -1)
    lifts = game.lifts()
    for own in islice(game.setup.stones_from(1), _PATIENCE * filled):
        # The mirror holds every stone, so nothing beyond its n holes needs looking at.
        if own + game.reaching == filled and all(map(int.__eq__, game.stones(), mirror)):
            return game.moves
        next(lifts)
    return None
