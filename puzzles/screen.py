"""A puzzle as one visitor has it, and the addresses that lead on from it."""

from dataclasses import dataclass
from functools import cached_property

from django.urls import reverse

from analysis.seating import Seating
from analysis.views.board import address_of
from games.display import Board
from games.engine import Side

from . import captions
from .progress import Progress, Track
from .puzzle import BANDS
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
        return captions.words(self.solving)

    @property
    def bands(self) -> list[bool]:
        return [band <= self.solving.puzzle.band for band in range(1, BANDS + 1)]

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
        return self._link(played=self.solving.still_right, retry=1)

    @property
    def analysis_address(self) -> str:
        return address_of(self.solving.puzzle.position, ahead=self.solving.line, seating=SEATING)

    @property
    def next_address(self) -> str:
        if following := self.progress.next_on(self.track, after=self.solving.puzzle.id):
            return reverse("puzzles:puzzle", args=[following.id], query=self.track.query)
        return reverse("puzzles:next")

    @property
    def _state(self) -> dict[str, str | int]:
        state = self.solving.state
        return {
            "played": self.solving.played if self.is_retry or state is not State.OPEN else "",
            "answer": int(state is State.GIVEN_UP),
            "retry": int(self.is_retry),
        }

    def _link(self, **state: str | int) -> str:
        query = {**self.track.query, **{name: value for name, value in state.items() if value}}
        return reverse("puzzles:puzzle", args=[self.solving.puzzle.id], query=query)
