from django.http import HttpRequest
from django_htmx.middleware import HtmxDetails

from .models import Player


class Request(HttpRequest):
    """For annotations: any request, once the middleware has seen it."""

    htmx: HtmxDetails
    player: Player
    """Unsaved, if the visitor has changed nothing yet. See `games.players.visitors`."""
