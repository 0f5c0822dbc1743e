"""The boards on which a player has a first try to come or to finish."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.models import Game, Player
from games.playing.fair_play import GuardedGame

from . import clock
from .models import DailyBoard, FirstTry


def guarded_games(player: Player) -> Iterator[GuardedGame]:
    own = FirstTry.objects.of(player)
    for tried in own.filter(score=None).select_related("board", "game"):
        yield _begun(tried.board, tried.game)
    for day in clock.open_days():
        if not own.filter(board=day).exists():
            yield _not_begun(
                DailyBoard.objects.filter(day=day).first() or DailyBoard.drawn_for(day)
            )


def _begun(board: DailyBoard, game: Game) -> GuardedGame:
    reason = _(
        "That would give away part of Daily Board #%(number)s, and a first try has no hints. "
        "It opens when you have finished."
    )
    return GuardedGame(
        game,
        reason=reason % {"number": board.number},
        invitation=_("Finish your first try"),
        address=board.get_absolute_url(),
        can_be_copied=True,
    )


def _not_begun(board: DailyBoard) -> GuardedGame:
    reason = _("That would give away Daily Board #%(number)s. Play it first, and then come back.")
    return GuardedGame(
        Game.starting_at(board.start),
        reason=reason % {"number": board.number},
        invitation=_("Play today’s board"),
        address=board.get_absolute_url(),
        can_be_copied=True,
    )
