"""A player's unfinished games by link, for `games.playing.fair_play`."""

from collections.abc import Iterator

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.display import Role, Sentences, Voice
from games.engine import Side
from games.models import Game, Player
from games.playing.fair_play import GuardedGame

from .models import Match

_REASON: Sentences = {
    Role.FRIEND: _(
        "That would give away part of a game that you are playing with a friend. "
        "It opens when that game is over."
    ),
    Role.NAMED: _(
        "That would give away part of your game with %(name)s. It opens when that game is over."
    ),
}


def guarded_games(player: Player) -> Iterator[GuardedGame]:
    unfinished = Game.objects.played_by(player).unfinished()
    for match in Match.objects.filter(game__in=unfinished).select_related("game"):
        friend = Side.NORTH if match.game.south_id == player.pk else Side.SOUTH
        yield GuardedGame(
            match.game,
            reason=Voice.of_game(match.game, player).say(_REASON, friend),
            invitation=gettext("Go to that game"),
            address=match.get_absolute_url(),
        )
