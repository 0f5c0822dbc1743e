"""One game on a Daily Board, with what each of its player's moves cost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import TYPE_CHECKING

from games import searches
from games.ai.levels.daily_opponent import Best
from games.engine import Position, Side, Sowing, replay
from games.engine.turns import Line, captured, turns_of
from games.errors import TooManyError
from games.models import Game
from games.requests import Request
from games.searches import Urgency

from . import proofs
from .models import DailyBoard
from .possible import stops_of

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

SMALL_LOSS = 2


class Loss(StrEnum):
    NONE = "none"
    SMALL = "small"
    LARGE = "large"


@dataclass(frozen=True, slots=True)
class Move:
    number: int
    """Among the player's moves, from 1."""
    at: int
    """How many sowings of both sides came before it."""
    sowing: Sowing
    best: Best
    still_possible: int
    """After it."""
    allowed: int
    """What the reply captured, if that is more than it captures in the best line."""

    @property
    def cost(self) -> int:
        return self.best.score - self.still_possible

    @property
    def loss(self) -> Loss:
        return Loss.LARGE if self.cost > SMALL_LOSS else Loss.SMALL if self.cost else Loss.NONE


@dataclass
class Trail:
    board: DailyBoard
    game: Game

    @property
    def score(self) -> int:
        return self.game.position.store(Side.SOUTH)

    @property
    def is_proven(self) -> bool:
        return all(self._bests)

    @property
    def still_possible(self) -> int | None:
        """From the game as it stands."""
        return last.score if (last := self._bests[-1]) else None

    @property
    def left_unplayed(self) -> int:
        """What was given up by finishing early."""
        return (self.still_possible or self.score) - self.score

    @cached_property
    def moves(self) -> list[Move]:
        """All of the player's moves, or none while a proof is missing."""
        if not self.is_proven:
            return []
        bests = list(filter(None, self._bests))
        own = ((at, s) for at, s in enumerate(self.game.history) if s.side is Side.SOUTH)
        moves = []
        for number, (at, sowing) in enumerate(own, 1):
            best = bests[number - 1]
            allowed = _allowed(self.game.history[at:], best)
            moves.append(Move(number, at, sowing, best, bests[number].score, allowed))
        return moves

    @property
    def costly_moves(self) -> list[Move]:
        return [move for move in self.moves if move.cost]

    @property
    def key_move(self) -> Move | None:
        """The costliest move that allowed a capture, as that is plain to see, or else of any."""
        return max(self.costly_moves, key=lambda move: (move.allowed > 0, move.cost), default=None)

    @property
    def counts(self) -> dict[str, int]:
        return {loss.value: sum(move.loss is loss for move in self.moves) for loss in Loss}

    def prove_soon(self, request: Request) -> None:
        """Have a worker prove what is missing. If the queue is full, pages ask again."""
        if self.game.pk and not self.is_proven:
            urgency = Urgency.REVIEW if self.game.is_finished else Urgency.STUDY
            task = ProveGame(self.board.day.isoformat(), self.game.pk)
            with suppress(TooManyError):
                searches.want(task, urgency, searches.asker_of(request))

    def prove(self, between_proofs: Callable[[], None] = lambda: None) -> None:
        proofs.prove(self.board, self._stops, between_proofs)

    @cached_property
    def _stops(self) -> list[Position]:
        return stops_of(self.game.start, self.game.history, self.board.opponent_version)

    @cached_property
    def _bests(self) -> list[Best | None]:
        return proofs.known(self.board, self._stops)


def _allowed(played: Line, best: Best) -> int:
    first = played[0]
    if first.goes_again or first.pit == best.line[0]:
        return 0
    taken = _captured_in_reply(played)
    if not taken or taken <= _captured_in_reply(replay(first.before, best.line)):
        return 0
    return taken


def _captured_in_reply(line: Line) -> int:
    return sum(map(captured, turns_of(line)[1:2]))


@dataclass(frozen=True)
class ProveGame(searches.Task):
    day: str
    game: int

    def run(self, searcher: "Searcher") -> None:
        # Its player may have deleted it meanwhile.
        if game := Game.objects.filter(pk=self.game).first():
            Trail(DailyBoard.objects.get(day=self.day), game).prove(searcher.end_slice)
