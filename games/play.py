"""The steps that change a game. Each is one update, conditional on the version that was read."""

from collections.abc import Callable, Iterable
from contextlib import nullcontext
from typing import Any

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone

from . import ai, limits
from .ai import fixed_opponent
from .engine import KalahError, Position, Side, format_pits
from .models import Game, Kind, update_where

game_finished = Signal()
"""Sent by a `Kind` with `game`, inside the transaction that finishes it."""

FIXED_OPPONENT = "daily-"


class StaleError(Exception):
    """Another request changed the game first. This one has changed nothing."""


class RefusedError(KalahError):
    """The game does not allow it. The message is for the player."""


def sow(game: Game, pits: Iterable[int], *, by_person: bool = True) -> None:
    """Apply sowings, whoever chose them. An illegal pit raises, and nothing is written."""
    if game.is_finished:
        raise RefusedError("The game is over.")
    position, sowings = game.now, game.sowings
    for pit in pits:
        position, sowings = position.sow(pit).after, sowings + format_pits([pit])
    winner = (position.sure_winner or Game.TIE) if position.is_over else ""
    _update(game, by_person, sowings=sowings, position=str(position), winner=str(winner))


def undo(game: Game) -> None:
    """Go back to the last decision that a person made."""
    if not game.allows_undo:
        raise RefusedError("This game has no undo.")
    if game.is_finished:
        raise RefusedError("The game is over.")
    if (kept := game.last_decision) is None:
        raise RefusedError("There is nothing to undo yet.")
    position = str(game.history[kept].before)
    _update(game, True, sowings=game.sowings[:kept], position=position, used_undo=True)


def resign(game: Game, side: Side) -> None:
    if game.is_finished:
        raise RefusedError("The game is over.")
    _update(game, True, resigned=side.value, winner=side.other.value)


def amend(game: Game, **fields: Any) -> None:
    """Change something beside the board, such as a seat, so that everyone watching is told."""
    _update(game, True, **fields)


def computer_replies(game: Game) -> None:
    """Play the computer's whole turn. It searches first, outside any transaction."""
    if not game.awaits_computer:
        return
    choose, position, pits = _chooser(game.computer), game.now, []
    with limits.PERFECT_SEARCHES.slot() if game.computer == "perfect" else nullcontext():
        while not position.is_over and position.to_move is Side.NORTH:
            pits.append(choose(position))
            position = position.sow(pits[-1]).after
    sow(game, pits, by_person=False)


def _chooser(computer: str) -> Callable[[Position], int]:
    if computer.startswith(FIXED_OPPONENT):
        version = int(computer.removeprefix(FIXED_OPPONENT))
        return lambda position: fixed_opponent.reply(position, version)
    return lambda position: ai.choose_pit(position, computer)


def _update(game: Game, by_person: bool, **fields: Any) -> None:
    fields["version"] = game.version + 1
    if by_person:
        fields["decided_version"] = fields["version"]
    if fields.get("winner"):
        fields["finished_at"] = timezone.now()
    # A lone update needs no transaction, and on SQLite one would hold up every other writer.
    kind = Kind(game.kind)
    tells_others = "finished_at" in fields and game_finished.has_listeners(kind)
    with transaction.atomic() if tells_others else nullcontext():
        if not update_where(Game, {"id": game.pk, "version": game.version}, fields):
            raise StaleError
        for name, value in fields.items():
            setattr(game, name, value)
        if tells_others:
            game_finished.send(kind, game=game)
