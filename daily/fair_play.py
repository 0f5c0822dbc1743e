"""The boards on which a player has a first try to come or to finish."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.models import Game, Player
from games.playing.fair_play import GuardedGame

from . import clock, tries
from .models import DailyBoard, FirstTry


def guarded_games(player: Player) -> Iterator[GuardedGame]:
    own = FirstTry.objects.of(player)
    for tried in own.filter(score=None).select_related("board", "game"):
        yield _begun(tried.board, tried.game)
    days = clock.open_days()
    tried_days = set(own.filter(board__in=days).values_list("board", flat=True))
    stored = DailyBoard.objects.in_bulk(set(days) - tried_days)
    played = tried_days | tries.practised_on(stored.values(), player)
    for day in days:
        if day not in played:
            yield _not_begun(stored.get(day) or DailyBoard.drawn_for(day))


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
    if board.day == clock.today():
        reason = _(
            "That would give away Daily Board #%(number)s. Play it first, and then come back."
        )
    else:
        reason = _(
            "That would give away Daily Board #%(number)s, which is being played in other parts "
            "of the world."
        )
    return GuardedGame(
        Game.starting_at(board.start),
        reason=reason % {"number": board.number},
        invitation=_("Play today’s board"),
        address=DailyBoard(day=clock.today()).get_absolute_url(),
        can_be_copied=True,
    )
