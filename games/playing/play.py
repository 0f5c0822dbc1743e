"""Every write to a game. A `BoardRequest` has checked who asks before it gets here.

A step that changes a board is conditional on the version that was read, or raises StaleError.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext as _

from games import live
from games.engine import Ending, Outcome, Side, Sowing, format_pits, replay
from games.errors import RefusedError, StaleError
from games.models import Game, Kind, Player

game_finished = Signal()
"""Sent with `game` in the transaction that finishes it. The sender is the game's `Kind`."""
game_changed = Signal()
"""Sent in the same way for any change to a game that other devices follow."""


def begin(game: Game) -> None:
    """Store a new game."""
    game.save(force_insert=True)


def begin_all(games: Sequence[Game]) -> None:
    Game.objects.bulk_create(games)


def sow(game: Game, pits: Iterable[int], *, by_person: bool = True) -> None:
    """Apply sowings, whoever chose them. An illegal pit raises, and nothing is written."""
    if game.is_finished:
        raise RefusedError(_("The game is over."))
    line = replay(game.reached, pits)
    outcome = line[-1].outcome if line else None
    _update(
        game,
        by_person=by_person,
        sowings=game.sowings + format_pits(sowing.pit for sowing in line),
        position_text=str(line[-1].after if line else game.position),
        **(_ended(outcome) if outcome else {}),
    )


def replace_line(game: Game, line: Sequence[Sowing], *, used_undo: bool, used_hints: bool) -> None:
    """Give an unfinished game all its sowings at once, as they were played with no connection."""
    outcome = line[-1].outcome if line else None
    _update(
        game,
        sowings=format_pits(sowing.pit for sowing in line),
        position_text=str(line[-1].after if line else game.start),
        used_undo=game.used_undo or used_undo,
        used_hints=game.used_hints or used_hints,
        **(_ended(outcome) if outcome else {}),
    )


def undo(game: Game) -> None:
    """Go back to the last decision that a person made."""
    if not game.allows.undo:
        raise RefusedError(_("This game has no undo."))
    if game.is_finished:
        raise RefusedError(_("The game is over."))
    if (kept := game.last_decision) is None:
        raise RefusedError(_("There is nothing to undo yet."))
    _go_back(game, kept)


def take_back(game: Game) -> None:
    """Undo the last sowing, as the other player has allowed."""
    if game.is_finished:
        raise RefusedError(_("The game is over."))
    _go_back(game, len(game.sowings) - 1)


def _go_back(game: Game, kept: int) -> None:
    position = str(game.history[kept].before)
    _update(game, sowings=game.sowings[:kept], position_text=position, used_undo=True)


def resign(game: Game, side: Side) -> None:
    if game.is_finished:
        raise RefusedError(_("The game is over."))
    _update(game, **_ended(Outcome.resigned_by(side)))


def decide(game: Game, outcome: Outcome) -> None:
    """End a game from outside its board: by its clock, or for its tournament."""
    _update(game, by_person=False, **_ended(outcome))


def finish_early(game: Game) -> None:
    """End a game whose winner is sure, with the stores as they stand."""
    if game.is_finished:
        return
    if not game.allows.finishing_early:
        raise RefusedError(_("In a first try every seed counts, so it is played to the end."))
    if not game.can_finish_early:
        raise RefusedError(_("Nobody has more than half yet, so the game goes on."))
    _update(game, **_ended(Outcome(Ending.MAJORITY, game.position.sure_winner)))


def accept_hint(game: Game) -> None:
    """Mark a game as helped. The version stays, as every board that shows it is still right."""
    if not game.allows.hints:
        raise RefusedError(_("This game has no hints."))
    if not game.can_be_hinted:
        raise RefusedError(_("Hints are for when it is your turn."))
    _write(game, used_hints=True)


def make_practice(game: Game) -> None:
    """Let a first try go on as practice, with all that practice allows."""
    _update(game, kind=Kind.PRACTICE)


def amend(game: Game, **fields: Any) -> None:
    """Change something beside the board, such as a seat, so that everyone watching is told."""
    _update(game, **fields)


def put_aside(game: Game) -> None:
    """Keep a game that another replaces, unless nothing would be lost with it."""
    if game.is_worth_keeping:
        # A reply that the computer is still searching for must find the game changed.
        Game.objects.filter(pk=game.pk).update(version=F("version") + 1)
    elif not game.is_finished:
        discard(Game.objects.filter(pk=game.pk, decided_version=game.decided_version))


@transaction.atomic
def discard(games: QuerySet[Game]) -> int:
    """Delete the games that a query finds, and return how many."""
    # `delete` selects, then deletes by id, so it would take a game that has changed in between.
    # An update checks the conditions as it locks each row.
    games.update(version=F("version") + 1)
    return games.delete()[1].get(Game._meta.label, 0)


def hand_over(source: Player, target: Player) -> None:
    """Give all of one player's seats to another. The boards do not change, so no version does."""
    Game.objects.filter(south=source).update(south=target)
    Game.objects.filter(north=source).update(north=target)


def leave(player: Player) -> None:
    """Take a player out of all their games. Those that a friend keeps are resigned if need be."""
    games = Game.objects.played_by(player)
    alone = (Q(south=player) | Q(south=None)) & (Q(north=player) | Q(north=None))
    discard(games.filter(alone))
    for game in games:
        side = Side.SOUTH if game.south_id == player.pk else Side.NORTH
        seat = side.name.lower()
        ended = {} if game.is_finished else _ended(Outcome.resigned_by(side))
        vacated: dict[str, Any] = {seat: None, f"{seat}_nickname": ""}
        _update(game, **vacated, **ended)


def _ended(outcome: Outcome) -> dict[str, Any]:
    return {
        "ending": outcome.ending.value,
        "winner": str(outcome.winner or Game.TIE),
        "resigned": str(outcome.resigned or ""),
        "finished_at": timezone.now(),
    }


def _update(game: Game, *, by_person: bool = True, **fields: Any) -> None:
    fields["version"] = game.version + 1
    if by_person:
        fields["decided_version"] = fields["version"]
    if "finished_at" not in fields and not game.allows.watching:
        _write(game, **fields)
        return
    with transaction.atomic():
        _write(game, **fields)
        if "finished_at" in fields:
            game_finished.send(Kind(game.kind), game=game)
        if game.allows.watching:
            game_changed.send(Kind(game.kind), game=game)
            live.announce_game(game)


def _write(game: Game, **fields: Any) -> None:
    if not Game.objects.filter(pk=game.pk, version=game.version).update(**fields):
        raise StaleError
    for name, value in fields.items():
        setattr(game, name, value)
