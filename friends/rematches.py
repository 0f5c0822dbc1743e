"""Playing again: one player offers, and the other accepts or declines.

Each step raises the finished game's version, which is how the other pages learn of it.
"""

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext as _

from games.choosing.variants import Variant
from games.engine import Side
from games.errors import RefusedError, StaleError
from games.models import Game, TimeControl
from games.players.locks import locking
from games.playing import clocks, play

from . import matches
from .models import Match
from .pairs import Pair

challenged = Signal()
"""Sent with a finished `game`, and the `side` that has been offered a rematch of it."""
accepted = Signal()
"""Sent with the new `game`."""


def is_possible(match: Match) -> bool:
    game = match.game
    if not (game.is_finished and game.south_id and game.north_id):
        return False
    return not Pair(game.south_id, game.north_id).is_parted


def ask(match: Match, sides: set[Side], seen_version: str) -> Match | None:
    """Offer a rematch, or accept the other side's offer. Return the next game, if there is one."""
    game = match.game
    if not game.is_finished:
        raise RefusedError(_("Finish this game first."))
    if not (game.south_id and game.north_id):
        raise RefusedError(_("Your friend has left, so there can be no rematch."))
    with locking(game.south_id, game.north_id):
        # Read again under the lock: of two who ask at once, the second accepts.
        now = matches.with_games().get(pk=match.pk)
        if now.sequel:
            return now.sequel
        if not is_possible(now):
            raise RefusedError(str(matches.PARTED))
        if len(sides) > 1 or (now.offered_by and now.offered_by not in sides):
            return _begin_next(now)
        if not now.offered_by:
            # An offer that has been answered or taken back must not return with a late request.
            if seen_version != str(now.game.version):
                raise StaleError
            _set(now, offered_by=next(iter(sides)))
            challenged.send(Match, game=now.game, side=Side(now.offered_by).other)
    return None


def decline(match: Match, sides: set[Side]) -> None:
    if not match.offered_by or match.offered_by in sides:
        raise RefusedError(_("There is no offer to decline."))
    _set(match, declined_by=Side(match.offered_by).other)


def withdraw(match: Match, sides: set[Side]) -> None:
    if match.offered_by not in sides:
        raise RefusedError(_("There is no offer to withdraw."))
    call_off(match)


def call_off(match: Match) -> None:
    _set(match)


@transaction.atomic
def _set(match: Match, offered_by: str = "", declined_by: str = "") -> None:
    play.amend(match.game)
    match.offered_by = str(offered_by)
    match.declined_by = str(declined_by)
    match.save(update_fields=["offered_by", "declined_by"])


def _begin_next(match: Match) -> Match:
    """The same seats, nicknames and variant, with the first move swapped.

    Most shuffled rows favour whoever starts, so each is played twice before another is drawn.
    """
    old = match.game
    _set(match)
    kept = ("kind", "south_id", "north_id", "south_nickname", "north_nickname")
    seats = {name: getattr(old, name) for name in kept}
    if (match.south_wins + match.north_wins + match.ties) % 2:
        game = Variant.of_game(old).game(old.start.to_move.other, old.key, **seats)
    else:
        game = Game.starting_at(old.start.swapped(), shuffle=old.shuffle, **seats)
    play.begin(game)
    if clock := clocks.of(old):
        clocks.give(TimeControl(clock.control), [game])
    accepted.send(Match, game=game)
    return Match.objects.create(
        game=game,
        previous=match,
        south_wins=match.wins(Side.SOUTH),
        north_wins=match.wins(Side.NORTH),
        ties=match.tied,
    )
