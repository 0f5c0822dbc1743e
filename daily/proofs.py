"""The best from any position of a daily game: proven once, and then stored for everyone."""

from collections.abc import Callable, Sequence

from games.ai.levels import daily_opponent
from games.ai.levels.daily_opponent import Best
from games.ai.solver import book
from games.engine import Position, Side, format_pits, parse_pits

from .leases import take_lease
from .models import DailyBoard, Proof
from .possible import bests_at


def known(board: DailyBoard, stops: Sequence[Position]) -> list[Best | None]:
    """Return the best at each stop, as far as it is proven, in one query."""
    return list(bests_at(stops, _finder(board, stops)))


def prove(board: DailyBoard, stops: Sequence[Position]) -> None:
    """Prove what is missing, except what another worker is proving."""
    look_up = _finder(board, stops)

    def find(position: Position) -> Best | None:
        # The start is the board's own to prove.
        return look_up(position) or (None if position == board.start else _prove(board, position))

    list(bests_at(stops, find))


def _finder(board: DailyBoard, stops: Sequence[Position]) -> Callable[[Position], Best | None]:
    keys = [_key(board, stop) for stop in stops if not stop.is_over]
    stored = Proof.objects.in_bulk(keys)

    def find(position: Position) -> Best | None:
        if position == board.start:
            return None if board.best is None else Best(board.best, parse_pits(board.best_line))
        proof = stored.get(_key(board, position))
        if proof is None or proof.gain is None:
            return None
        return Best(position.store(Side.SOUTH) + proof.gain, parse_pits(proof.line))

    return find


def _prove(board: DailyBoard, position: Position) -> Best | None:
    key = _key(board, position)
    Proof.objects.bulk_create([Proof(key=key)], ignore_conflicts=True)
    if not take_lease(unproven := Proof.objects.filter(key=key, gain=None)):
        return None
    best = daily_opponent.best_against(position, board.opponent_version)
    unproven.update(gain=best.score - position.store(Side.SOUTH), line=format_pits(best.line))
    return best


def _key(board: DailyBoard, position: Position) -> str:
    """The opponent does not look at the stores, so they only add to the score."""
    return f"{board.opponent_version}:{book.position_of(book.key_of(position))}"
