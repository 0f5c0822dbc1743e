"""The games under way in a player's groups, for `games.playing.fair_play`.

A watcher could pass on what they learn, so every member is kept from all of them.
"""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from games.models import Player
from games.playing.fair_play import GuardedGame
from groups.models import Pairing


def guarded_games(player: Player) -> Iterator[GuardedGame]:
    if not player.pk:
        return
    under_way = Pairing.objects.filter(tournament__group__members__player=player, winner="")
    for pairing in under_way.select_related("game", "tournament__group"):
        if pairing.game:
            yield GuardedGame(
                pairing.game,
                reason=_("That would give away part of a tournament game that is being played."),
                invitation=_("Go to the tournament"),
                address=pairing.tournament.get_absolute_url(),
            )
