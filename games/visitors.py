"""Who is asking. The session holds a player's id, and reading a page never creates one."""

from django.http import HttpRequest
from django.utils import timezone
from django.utils.functional import SimpleLazyObject

from . import limits
from .models import Player

_PLAYER, _RENEWED = "player", "renewed"


def get_player(request: HttpRequest) -> Player:
    """Return the visitor's player: an unsaved one, if they have changed nothing yet."""
    if not hasattr(request, "_player"):
        vars(request)["_player"] = _look_up(request) or Player()
    player: Player = vars(request)["_player"]
    return player


def ensure_player(request: HttpRequest) -> Player:
    """Return the visitor's player, stored."""
    player = get_player(request)
    if player.pk is None:
        limits.NEW_PLAYERS.spend(limits.address_of(request))
        player.save()
        become(request, player)
    return player


def become(request: HttpRequest, player: Player) -> None:
    """Make this browser a player, under a session key that nobody has seen before."""
    request.session.flush()
    _remember(request, player)
    vars(request)["_player"] = player


def preferences(request: HttpRequest) -> dict[str, object]:
    """Give templates the player. A partial that does not ask costs no query."""
    return {"player": SimpleLazyObject(lambda: get_player(request))}


def _remember(request: HttpRequest, player: Player) -> None:
    request.session.update({_PLAYER: str(player.pk), _RENEWED: timezone.localdate().isoformat()})


def _look_up(request: HttpRequest) -> Player | None:
    if not (wanted := request.session.get(_PLAYER)):
        return None
    try:
        # Most requests are about the current game, so it comes in the same query.
        player = Player.objects.select_related("current_game").get(pk=wanted)
        while player.merged_into:
            player = player.merged_into
    except Player.DoesNotExist:
        return None
    # Reading renews no session, so once a day we write to it.
    today = timezone.localdate()
    if request.session.get(_RENEWED) != today.isoformat():
        _remember(request, player)
        Player.objects.filter(pk=player.pk).update(last_seen=today)
    return player
