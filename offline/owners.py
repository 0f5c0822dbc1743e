"""The names under which a browser keeps games, so that none goes to its next user."""

import hashlib

from django.middleware.csrf import get_token

from games.models import Player
from games.requests import Request


def names_of(request: Request) -> list[str]:
    """The player's, if there is one, and then the browser's, for what they played before that.

    The browser's follows from the cookie that guards forms, which a change of player replaces.
    """
    get_token(request)
    secrets = [request.player.pk, request.META["CSRF_COOKIE"]]
    return [_name(secret) for secret in secrets if secret]


def all_names_of(request: Request) -> list[str]:
    """Also those of the players whom a restore code has made one with this one."""
    if not (player_id := request.player.pk):
        return names_of(request)
    merged = Player.objects.filter(merged_into=player_id).values_list("pk", flat=True)
    return [*names_of(request), *map(_name, merged)]


def _name(secret: object) -> str:
    return hashlib.sha256(f"offline {secret}".encode()).hexdigest()[:16]
