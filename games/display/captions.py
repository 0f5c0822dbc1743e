"""The lines above a board, and the names on it."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext

from games.models import Game, Player

from . import sentences
from .voice import in_a_row

if TYPE_CHECKING:
    from .board import Board


def prompt(board: "Board") -> str:
    if board.is_finished:
        return board.voice.result(board.winner)
    return board.voice.turn(board.position.to_move)


def latest(board: "Board") -> str:
    voice = board.voice
    if board.resigned:
        return voice.say(sentences.RESIGNED, board.resigned)
    if not board.sowings:
        return ""
    last = board.sowings[-1]
    if last.ends_game:
        return voice.sweep(last)
    return in_a_row(voice.outcome(last) or voice.sowed(last), voice.sure_win(board.position))


def refusal(board: "Board") -> str:
    """Say why a pit of the viewer's does nothing."""
    if board.can_sow:
        return gettext("That pit is empty. Pick one with seeds.")
    return gettext("It is not your turn yet.") if board.turn == "far" else ""


def computer_name(game: Game) -> str:
    levels = dict(Player.Level.choices)
    return str(levels.get(game.computer) or gettext("Computer"))
