"""Proving a board's best score: once, off the request, and again only if a worker died at it."""

import logging
import random
import threading
from datetime import timedelta

from django.db import connection, transaction
from django.db.models import Q
from django.utils import timezone

from games import ai
from games.ai import fixed_opponent
from games.engine import Side, format_pits

from .models import DailyBoard

logger = logging.getLogger(__name__)

CLAIM = timedelta(seconds=60)
MARKED_LEVELS = ("easy", "normal", "sharp")

_one_at_a_time = threading.Lock()


def prove_soon(board: DailyBoard) -> None:
    """Start on a board's best, if it needs that and this process is free. Pages ask again."""
    if board.best is not None or (board.claimed_until and board.claimed_until > timezone.now()):
        return
    # The thread has a connection of its own, and sees the board only once it is committed.
    transaction.on_commit(lambda: _start_if_free(board))


def _start_if_free(board: DailyBoard) -> None:
    if _one_at_a_time.acquire(blocking=False):
        threading.Thread(target=_prove_in_thread, args=[board], daemon=True).start()


def _prove_in_thread(board: DailyBoard) -> None:
    try:
        prove(board)
    except Exception:
        logger.exception("The best score of %s was not saved, and will be proven again.", board)
    finally:
        connection.close()
        _one_at_a_time.release()


def prove(board: DailyBoard) -> bool:
    """Prove and store the best, unless another worker has it in hand. Return whether we did."""
    now = timezone.now()
    unproven = DailyBoard.objects.filter(day=board.day, best=None)
    unclaimed = unproven.filter(Q(claimed_until=None) | Q(claimed_until__lte=now))
    if not unclaimed.update(claimed_until=now + CLAIM):
        return False
    best = fixed_opponent.best_against(board.start, board.opponent_version)
    scores = {level: _score_of(level, board) for level in MARKED_LEVELS}
    unproven.update(best=best.score, best_line=format_pits(best.line), level_scores=scores)
    return True


def _score_of(level: str, board: DailyBoard) -> int:
    rng, position = random.Random(board.day.toordinal()), board.start
    while not position.is_over:
        if position.to_move is Side.SOUTH:
            pit = ai.choose_pit(position, level, rng)
        else:
            pit = fixed_opponent.reply(position, board.opponent_version)
        position = position.sow(pit).after
    return position.store(Side.SOUTH)
