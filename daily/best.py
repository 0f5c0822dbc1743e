"""Proving a board's best score: once, off the request, and again only if a worker died at it."""

import random
from contextlib import suppress

from django.utils import timezone

from games import ai, searches
from games.ai.levels import daily_opponent
from games.engine import Side, format_pits
from games.errors import TooManyError

from .leases import take_lease
from .models import DailyBoard

MARKED_LEVELS = ("easy", "normal", "sharp")


def prove_soon(board: DailyBoard, asker: str = "") -> None:
    """Have a worker prove a board's best if need be. If the queue is full, pages ask again."""
    if board.best is None and not (board.leased_until and board.leased_until > timezone.now()):
        with suppress(TooManyError):
            searches.want(prove_day, [board.day.isoformat()], searches.Urgency.GAME, asker)


@searches.search_task
def prove_day(day: str) -> None:
    prove(DailyBoard.objects.get(day=day))


def prove(board: DailyBoard) -> bool:
    """Prove and store the best, unless another worker is at it. Return whether we did."""
    unproven = DailyBoard.objects.filter(day=board.day, best=None)
    if not take_lease(unproven):
        return False
    best = daily_opponent.best_against(board.start, board.opponent_version)
    scores = {level: _score_of(level, board) for level in MARKED_LEVELS}
    unproven.update(best=best.score, best_line=format_pits(best.line), level_scores=scores)
    return True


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
