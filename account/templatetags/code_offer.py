"""Offering the restore code: once, and only to someone who has something to lose."""

from django import template
from django.utils import timezone

from account import codes
from account.belongings import Belongings
from games.models import Player
from games.requests import Request

register = template.Library()

_OFFERED = "code_offered"
"""In the session, where and when. Someone with no code has no other browser."""


@register.simple_tag
def has_code(player: Player) -> bool:
    return bool(codes.latest(player))


@register.simple_tag
def offers_code(request: Request, place: object) -> bool:
    """Whether this game, puzzle or group has the offer. It stays there for the rest of the day."""
    player = request.player
    here_and_now = f"{place} {timezone.localdate()}"
    offered = request.session.get(_OFFERED)
    if offered not in (None, here_and_now) or codes.latest(player):
        return False
    if offered is None:
        if not Belongings.of(player).are_worth_a_code:
            return False
        request.session[_OFFERED] = here_and_now
    return True
