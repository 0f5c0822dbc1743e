"""Taking someone off one's list, and bringing them back."""

from games.engine import Side
from games.live import topics
from games.models import Game, Player
from games.players.locks import locking
from games.playing import play

from . import rematches, seats
from .models import Match, Reaction, Removal, Seat
from .pairs import Pair


def remove(pair: Pair) -> None:
    """End all that the two have open. The player resigns any game that is under way."""
    both = [pair.own, pair.friend]
    with locking(*both):
        Removal.objects.get_or_create(player_id=pair.own, removed_id=pair.friend)
        games = Game.objects.filter(pk__in=pair.matches.values("game"))
        for game in games.select_for_update().order_by("pk"):
            if not game.is_finished:
                play.resign(game, Side.SOUTH if game.south_id == pair.own else Side.NORTH)
        for match in pair.matches.exclude(offered_by="").select_related("game"):
            rematches.call_off(match)
        seats.of_player(pair.own).filter(match__in=pair.matches).update(has_new_result=False)
        Reaction.objects.filter(sender__in=both, reader__in=both).delete()
        _announce(pair)


def is_removed(pair: Pair) -> bool:
    return Removal.objects.filter(player=pair.own, removed=pair.friend).exists()


def bring_back(pair: Pair) -> None:
    with locking(pair.own, pair.friend):
        Removal.objects.filter(player=pair.own, removed=pair.friend).delete()
        _announce(pair)


def _announce(pair: Pair) -> None:
    if latest := pair.latest():
        topics.announce_to_players(latest.game, topics.of_friends, topics.of_company)


def forget_leaver(match: Match, player: Player) -> None:
    """Take off the list someone who has deleted their data. The games stay in My games."""
    own = Match.objects.filter(game__in=Game.objects.played_by(player))
    theirs = own.filter(left_with=match.left_with)
    Seat.objects.filter(match__in=theirs).delete()
    theirs.update(left_with=None)
