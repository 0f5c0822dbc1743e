"""Inviting, joining and withdrawing."""

from datetime import datetime

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.http import Http404
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import live
from games.choosing.variants import Variant
from games.engine import Side
from games.errors import RefusedError, StaleError
from games.models import Clock, Game, Kind, Player, TimeControl
from games.playing import clocks, play

from .models import Match, Removal

INVITATION_DAYS = 30
SEAT_TAKEN = gettext_lazy("Someone else has taken the seat. You can watch the game.")
PARTED = gettext_lazy("You two cannot start a new game just now.")


def with_games() -> QuerySet[Match]:
    return Match.objects.select_related("game", "rematch")


def at_link(key: str) -> Match | None:
    return with_games().filter(key=key).first()


def or_404(key: str) -> Match:
    if found := at_link(key):
        return found
    raise Http404(_("There is no game at this link. It may be cut short, withdrawn or too old."))


def faces_at(game: Game) -> dict[Side, str]:
    seated = {Side.SOUTH: game.south_id, Side.NORTH: game.north_id}
    players = {side: player for side, player in seated.items() if player}
    faces = dict(Player.objects.filter(pk__in=players.values()).values_list("pk", "face"))
    return {side: faces.get(player, "") for side, player in players.items()}


def state_at_link(key: str) -> tuple[int, datetime | None] | None:
    """Return the game's version, and when its flag falls."""
    falls_at = Subquery(Clock.objects.filter(game=OuterRef("game")).values("falls_at"))
    return Match.objects.filter(key=key).values_list("game__version", falls_at).first()


def invite(
    host: Player, nickname: str, variant: Variant, first: Side, key: str, clock: str = ""
) -> Match:
    """Return the invitation with this key, making it if it is new. The host must be locked."""
    if made := at_link(key):
        return made
    game = variant.game(first, key, kind=Kind.FRIEND, south=host, south_nickname=nickname)
    play.begin(game)
    if clock:
        clocks.give(TimeControl(clock), [game])
    return Match.objects.create(game=game, key=key)


def obstacle_to_joining(game: Game, guest: Player) -> str:
    """Say why someone cannot take the free seat, if they cannot."""
    if not guest.pk:
        return ""
    if guest.pk == game.south_id:
        return _("This is your own invitation. Send the link to a friend.")
    if Removal.objects.filter(player=game.south_id, removed=guest).exists():
        return str(PARTED)
    if Removal.objects.filter(player=guest, removed=game.south_id).exists():
        return _("You have removed this person. In Friends you can bring them back.")
    return ""


def join(game: Game, guest: Player, nickname: str) -> None:
    """Take the free seat. The update is conditional, so of two who try at once, one gets it."""
    if obstacle := obstacle_to_joining(game, guest):
        raise RefusedError(obstacle)
    play.amend(game, north=guest, north_nickname=nickname)


@transaction.atomic
def withdraw(game: Game) -> None:
    if not play.discard(Game.objects.filter(pk=game.pk, north=None, winner="")):
        raise StaleError
    game.version += 1  # So that a page which shows it takes this for news.
    live.announce_game(game)
