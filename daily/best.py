"""Proving a board's best score, in a worker."""

import random
from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

from games import ai, searches
from games.ai.levels import daily_opponent
from games.engine import Side, format_pits
from games.errors import TooManyError
from games.requests import Request

from .models import DailyBoard

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

MARKED_LEVELS = ("easy", "normal", "sharp")


def prove_soon(request: Request, board: DailyBoard) -> None:
    """Have a worker prove a board's best if need be. If the queue is full, pages ask again."""
    if board.best is None:
        with suppress(TooManyError):
            task = ProveDay(board.day.isoformat())
            searches.want(task, searches.Urgency.GAME, searches.asker_of(request))


@dataclass(frozen=True)
class ProveDay(searches.Task):
    day: str

    def run(self, searcher: "Searcher") -> None:
        if board := DailyBoard.objects.filter(day=self.day, best=None).first():
            prove(board)


def prove(board: DailyBoard) -> None:
    best = daily_opponent.best_against(board.start, board.opponent_version)
    scores = {level: _score_of(level, board) for level in MARKED_LEVELS}
    unproven = DailyBoard.objects.filter(day=board.day, best=None)
    unproven.update(best=best.score, best_line=format_pits(best.line), level_scores=scores)


def _score_of(level: str, board: DailyBoard) -> int:
    rng = random.Random(board.day.toordinal())
    position = board.start
    while not position.is_over:
        if position.to_move is Side.SOUTH:
            pit = ai.choose_pit(position, level, rng)
        else:
            pit = daily_opponent.reply(position, board.opponent_version)
        position = position.sow(pit).after
    return position.store(Side.SOUTH)
