"""“May I take that back?”

Asking and declining leave the game's version alone, so that neither can spoil a sowing that is on
its way. A request is tied to the version instead, and so lapses with any change.
"""

from django.db import transaction
from django.utils.translation import gettext as _

from games.engine import Side
from games.errors import RefusedError, StaleError
from games.live import topics
from games.playing import play

from .models import Match


def state(match: Match) -> str:
    """Return a `Match.TakeBack`, or nothing if the game has moved on since."""
    return match.take_back if match.take_back_version == match.game.version else ""


def may_ask(match: Match, sides: set[Side]) -> bool:
    """Only the last sowing can be taken back, and it can be asked for only once."""
    game = match.game
    if game.is_finished or not game.sowings or sides != {game.history[-1].side}:
        return False
    return state(match) in ("", Match.TakeBack.GRANTED)


@transaction.atomic
def ask(match: Match, sides: set[Side]) -> None:
    game = match.game
    if state(match) == Match.TakeBack.ASKED and match.take_back_by in sides:
        return
    if not may_ask(match, sides):
        raise RefusedError(_("Only your last move can be taken back, before your friend replies."))
    fields = {"take_back_by": str(next(iter(sides))), "take_back_version": game.version}
    _set(match, take_back=Match.TakeBack.ASKED, **fields)


@transaction.atomic
def answer(match: Match, sides: set[Side], seen_version: str, *, is_granted: bool) -> None:
    game = match.game
    if state(match) != Match.TakeBack.ASKED or seen_version != str(game.version):
        raise StaleError
    if sides == {match.take_back_by}:
        raise RefusedError(_("That is for your friend to say."))
    if is_granted:
        play.take_back(game)
    outcome = Match.TakeBack.GRANTED if is_granted else Match.TakeBack.DECLINED
    _set(match, take_back=outcome, take_back_version=game.version)


def _set(match: Match, **fields: object) -> None:
    as_read = Match.objects.filter(
        pk=match.pk, take_back=match.take_back, take_back_version=match.take_back_version
    )
    if not as_read.update(**fields):
        raise StaleError
    for name, value in fields.items():
        setattr(match, name, value)
    topics.announce_to_players(match.game, topics.of_company, topics.of_friends)
