"""A puzzle as one visitor has it, and the addresses that lead on from it."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from analysis.place import Place
from analysis.seating import Seating
from analysis.views.board import address_of
from games.display import Board
from games.engine import Side

from . import captions
from .progress import Progress, Track
from .puzzle import Puzzle
from .rounds import Round
from .solving import Solving, State

SEATING = Seating(is_yours=True)


@dataclass(frozen=True)
class Screen:
    solving: Solving
    track: Track
    progress: Progress
    is_retry: bool = False
    unseen: int = 0
    is_rewound: bool = False
    """Whether the board goes back to the start for a moment, before the answer is played on it."""
    is_rated: bool = False
    """Whether the attempt that has just ended was the first, and so moved the rating."""
    is_nudged: bool = False

    @cached_property
    def board(self) -> Board:
        is_open = self.solving.state is State.OPEN
        return Board(
            self.solving.puzzle.position,
            [] if self.is_rewound else self.solving.sowings,
            SEATING.voice,
            plates=SEATING.plates,
            hands={Side.SOUTH} if is_open else (),
            unseen=self.unseen,
            paused=not is_open,
        )

    @property
    def prompt(self) -> str:
        return captions.prompt(self.solving)

    @property
    def words(self) -> str:
        if self.is_nudged and self.solving.state is State.OPEN:
            cost = self.progress.cost_of_missing(self.solving.puzzle)
            return captions.nudge(self.solving, cost)
        return captions.words(self.solving)

    @property
    def round(self) -> Round:
        """With this puzzle, once it is solved or shown."""
        state = self.solving.state
        if state in (State.OPEN, State.WRONG):
            return self.track.round
        return self.track.round.then(is_solved=state is State.SOLVED and not self.is_retry)

    @property
    def rating_change(self) -> int:
        return self.progress.change_by(self.solving.puzzle) if self.is_rated else 0

    @property
    def address(self) -> str:
        """Where this state can be read again. An open first attempt has only its start."""
        return self._link(**self._state)

    @property
    def verdict_address(self) -> str:
        """Where a browser without scripts is sent when the attempt is over."""
        return self._link(**self._state, rated=int(self.is_rated))

    @property
    def animated_address(self) -> str:
        return self._link(**self._state, rated=int(self.is_rated), animate=1)

    @property
    def form_address(self) -> str:
        return self._link()

    @property
    def retry_address(self) -> str:
        return self._link(played=self.solving.still_right, retry=1, nudge=int(self.is_nudged))

    @property
    def analysis_address(self) -> str:
        return address_of(self.solving.puzzle.position, Place("", self.solving.line), SEATING)

    @cached_property
    def following(self) -> Puzzle | None:
        """None if the round ends here."""
        if self.round.is_over:
            return None
        return self.progress.next_on(self.track, after=self.solving.puzzle.id)

    @property
    def next_address(self) -> str:
        query = self.track._replace(round=self.round).query
        if self.following:
            return reverse("puzzles:puzzle", args=[self.following.id], query=query)
        return reverse("puzzles:round", query=query)

    @property
    def _state(self) -> dict[str, str | int]:
        state = self.solving.state
        return {
            "played": self.solving.played if self.is_retry or state is not State.OPEN else "",
            "answer": int(state is State.GIVEN_UP),
            "retry": int(self.is_retry),
            "nudge": int(self.is_nudged),
        }

    def _link(self, **state: str | int) -> str:
        query = {**self.track.query, **{name: value for name, value in state.items() if value}}
        return reverse("puzzles:puzzle", args=[self.solving.puzzle.id], query=query)
