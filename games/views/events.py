"""The address of a page's stream. This decides what it may follow, and the server does the rest."""

import re

from django.http import HttpResponse
from django.views.decorators.http import require_GET

from games import searches
from games.live import topics
from games.players import limits
from games.requests import Request

TOPICS_HEADER = "Mancala-Topics"
CLIENT_HEADER = "Mancala-Client"


@require_GET
def events(request: Request) -> HttpResponse:
    """A 204 tells the page that there is no stream, unless the server takes the answer over."""
    if "asgi.scope" not in request.META:
        return HttpResponse(status=204)
    followed = [topics.of_searches(searches.asker_of(request))]
    if request.player.pk:
        own = (topics.of_friends, topics.of_company, topics.of_seat)
        followed += [topic_of(request.player.pk) for topic_of in own]
    if re.fullmatch("[0-9a-f]{32}", key := request.GET.get("game", "")):
        followed.append(topics.of_game(key))
    headers = {TOPICS_HEADER: " ".join(followed), CLIENT_HEADER: limits.address_of(request)}
    return HttpResponse(status=204, headers=headers)
