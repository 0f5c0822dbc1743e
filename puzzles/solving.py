"""Following a player's pits through a puzzle. It only replays what was proven."""

from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from typing import Self

from analysis.reasons.hauls import haul
from games.engine import Side, Sowing, replay

from .points import Point, point_of_turn
from .puzzle import Goal, Puzzle


class State(StrEnum):
    OPEN = auto()
    SOLVED = auto()
    WRONG = auto()
    GIVEN_UP = auto()


@dataclass(frozen=True)
class Solving:
    puzzle: Puzzle
    played: str = ""
    """The player's own pits."""
    line: str = ""
    """Every pit on the board: theirs, the defence, and what follows a last or a wrong pit."""
    state: State = State.OPEN
    margin: int = 0
    """After a wrong pit, the best that South can still do."""

    @classmethod
    def after(cls, puzzle: Puzzle, pits: str) -> Self:
        """Raise IllegalPitError if a pit cannot be sown. Pits after the end are ignored."""
        solving = cls(puzzle)
        for pit in pits:
            if solving.state is State.OPEN:
                solving = solving.sow(int(pit))
        return solving

    @cached_property
    def sowings(self) -> list[Sowing]:
        return replay(self.puzzle.position, self.line)

    def sow(self, pit: int) -> Self:
        puzzle = self.puzzle
        sowings = self.sowings
        sowing = (sowings[-1].after if sowings else puzzle.position).sow(pit)
        played = self.played + str(pit)
        line = self.line + str(pit)
        if puzzle.goal is Goal.STORE:
            ending = State.SOLVED if haul([*sowings, sowing]) == puzzle.target else State.WRONG
            return type(self)(puzzle, played, line, State.OPEN if sowing.goes_again else ending)
        if refutation := puzzle.refutations.get(line):
            return type(self)(
                puzzle, played, line + refutation.pits, State.WRONG, refutation.margin
            )
        if line == puzzle.line:
            return type(self)(puzzle, played, line + puzzle.sequel, State.SOLVED)
        answer = replay(puzzle.position, puzzle.line)
        end = next(at for at in range(len(line), len(answer)) if answer[at].side is Side.SOUTH)
        return type(self)(puzzle, played, puzzle.line[:end])

    def give_up(self) -> Self:
        line = self.puzzle.line + self.puzzle.sequel
        return type(self)(self.puzzle, self.played, line, State.GIVEN_UP)

    @property
    def still_right(self) -> str:
        """The pits to try again from. A turn that stored too little may have gone wrong early."""
        return "" if self.puzzle.goal is Goal.STORE else self.played[:-1]

    @property
    def point(self) -> Point:
        """Any richest turn solves a puzzle of storing, so the point is that of the one played."""
        own = point_of_turn(self.sowings) if self.puzzle.goal is Goal.STORE else None
        return own or self.puzzle.point
