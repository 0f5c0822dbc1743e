"""Offering the settings for fingers: once in each browser, on the card of a finished game."""

from django import template

from games.models import Game
from games.requests import Request

register = template.Library()

_OFFERED = "touch_offered"
"""In the session, that game's key."""


@register.simple_tag
def offers_touch(request: Request, game: Game) -> bool:
    return game.has_just_ended and request.session.setdefault(_OFFERED, game.key) == game.key
