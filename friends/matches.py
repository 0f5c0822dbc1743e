"""Inviting, joining and withdrawing."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import live
from games.choosing.variants import Variant
from games.engine import Side
from games.errors import RefusedError, StaleError
from games.models import Game, Kind, Player
from games.playing import play

from .models import Match

INVITATION_DAYS = 30
SEAT_TAKEN = gettext_lazy("Someone else has taken the seat. You can watch the game.")


def with_games() -> QuerySet[Match]:
    return Match.objects.select_related("game", "rematch")


def at_link(key: str) -> Match | None:
    return with_games().filter(key=key).first()


def version_at_link(key: str) -> int | None:
    return Match.objects.filter(key=key).values_list("game__version", flat=True).first()


def invite(host: Player, nickname: str, variant: Variant, first: Side, key: str) -> Match:
    """Return the invitation with this key, making it if it is new. The host must be locked."""
    if made := at_link(key):
        return made
    game = variant.game(first, key, kind=Kind.FRIEND, south=host, south_nickname=nickname)
    play.begin(game)
    _suggest_next_time(host, nickname)
    return Match.objects.create(game=game, key=key)


def join(game: Game, guest: Player, nickname: str) -> None:
    """Take the free seat. The update is conditional, so of two who try at once, one gets it."""
    if guest.pk == game.south_id:
        raise RefusedError(_("This is your own invitation. Send the link to a friend."))
    play.amend(game, north=guest, north_nickname=nickname)
    _suggest_next_time(guest, nickname)


@transaction.atomic
def withdraw(game: Game) -> None:
    if not play.discard(Game.objects.filter(pk=game.pk, north=None, winner="")):
        raise StaleError
    game.version += 1  # So that a page which shows it takes this for news.
    live.announce_game(game)


def _suggest_next_time(player: Player, nickname: str) -> None:
    player.nickname = nickname
    player.save(update_fields=["nickname"])
