"""The best from any position of a daily game: proven once, and then stored for everyone."""

from collections.abc import Callable, Sequence

from games.ai.levels import daily_opponent
from games.ai.levels.daily_opponent import Best
from games.ai.solver import book
from games.engine import Position, Side, format_pits, parse_pits

from .models import DailyBoard, Proof
from .possible import bests_at


def known(board: DailyBoard, stops: Sequence[Position]) -> list[Best | None]:
    """Return the best at each stop, as far as it is proven, in one query."""
    return list(bests_at(stops, _finder(board, stops)))


def prove(board: DailyBoard, stops: Sequence[Position], between_proofs: Callable[[], None]) -> None:
    """Prove what is missing, but for the start, which is the board's own to prove."""
    look_up = _finder(board, stops)

    def find(position: Position) -> Best | None:
        if (best := look_up(position)) or position == board.start:
            return best
        best = _prove(board, position)
        between_proofs()
        return best

    list(bests_at(stops, find))


def _finder(board: DailyBoard, stops: Sequence[Position]) -> Callable[[Position], Best | None]:
    keys = [_key(board, stop) for stop in stops if not stop.is_over]
    stored = Proof.objects.in_bulk(keys)

    def find(position: Position) -> Best | None:
        if position == board.start:
            return None if board.best is None else Best(board.best, parse_pits(board.best_line))
        proof = stored.get(_key(board, position))
        if proof is None:
            return None
        return Best(position.store(Side.SOUTH) + proof.gain, parse_pits(proof.line))

    return find


def _prove(board: DailyBoard, position: Position) -> Best:
    best = daily_opponent.best_against(position, board.opponent_version)
    gain = best.score - position.store(Side.SOUTH)
    proof = Proof(key=_key(board, position), gain=gain, line=format_pits(best.line))
    Proof.objects.bulk_create([proof], ignore_conflicts=True)
    return best


def _key(board: DailyBoard, position: Position) -> str:
    """The opponent does not look at the stores, so they only add to the score."""
    return f"{board.opponent_version}:{book.position_of(book.key_of(position))}"
