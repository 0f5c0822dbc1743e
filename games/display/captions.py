"""The words around a board: the lines above it, and the list of sowings below."""

from itertools import groupby

from games.engine import Ending, Side, Sowing

from . import sentences
from .state import BoardState
from .voice import in_a_row


def prompt(board: BoardState) -> str:
    if board.is_finished:
        return board.voice.result(board.winner)
    return board.voice.turn(board.position.to_move)


def latest(board: BoardState) -> str:
    voice = board.voice
    if board.resigned:
        return voice.say(sentences.RESIGNED, board.resigned)
    if board.outcome and board.outcome.ending is Ending.MAJORITY and board.winner:
        return voice.say(sentences.FINISHED_EARLY, board.winner)
    if board.outcome and board.outcome.ending is Ending.TIME and board.winner:
        return voice.say(sentences.OUT_OF_TIME, board.winner.other)
    if board.outcome and board.outcome.ending is Ending.CALLED:
        return str(sentences.CALLED)
    if warning := _warning(board):
        return warning
    if not board.sowings:
        return ""
    last = board.sowings[-1]
    if last.ends_game:
        return voice.sweep(last)
    told = voice.outcome(last) or voice.sowed(last)
    sure_win = voice.sure_win(board.position)
    # Face to face, each player has room for one line.
    if board.across:
        return sure_win or voice.remark(last) or told
    if last.remark and not last.captured:
        return voice.remark(last)
    return in_a_row(told, sure_win or voice.relay(last) or voice.remark(last))


def _repeating_pits(board: BoardState) -> list[int]:
    """Return the viewer's pits that would end the game by bringing an earlier board back."""
    position = board.position
    if not (board.can_sow and position.earlier):
        return []
    return [pit for pit in position.legal_pits() if position.sow(pit).ending is Ending.REPETITION]


def _warning(board: BoardState) -> str:
    """What the viewer needs to know before they sow comes before any news."""
    if pits := _repeating_pits(board):
        return sentences.WARNS_OF_REPEAT % {"pit": pits[0]}
    if board.can_sow and board.position.barred_pits():
        return board.voice.say(sentences.MUST_FEED, board.position.to_move)
    return ""


def refusal(board: BoardState) -> str:
    """Say why a pit of the viewer's does nothing."""
    if board.can_sow:
        return str(sentences.PIT_IS_EMPTY)
    return str(sentences.NOT_YOUR_TURN) if board.turn == "far" else ""


def turn_list(board: BoardState) -> list[tuple[str, str]]:
    """Return who took each turn, and their pits."""
    names = {side: board.plate(side) for side in Side}
    turns = groupby(board.sowings, lambda sowing: sowing.side)
    return [(names[side], ", ".join(map(_listed, sowings))) for side, sowings in turns]


def _listed(sowing: Sowing) -> str:
    if not sowing.captured:
        return str(sowing.pit)
    return sentences.TOOK % {"pit": sowing.pit, "seeds": sowing.captured}
