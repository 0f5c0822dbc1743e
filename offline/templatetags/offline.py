"""What an ordinary page tells the scripts in `static/js/offline/`."""

import json

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import get_language_from_request

from games.models import Game, Player
from offline import kit, owners
from offline.kept_pages import KeptPages

register = template.Library()


@register.simple_tag(takes_context=True)
def offline_attributes(context: template.Context) -> str:
    """A new theme, language or edition gives the worker a new address, and so new kept pages."""
    sending = format_html('data-send-at="{}"', reverse("offline:games"))
    if not (request := context.get("request")):
        return sending
    # Not the page's language, which its address may have set.
    pages = KeptPages(request.player.theme, get_language_from_request(request))
    return format_html(
        '{} data-owners="{}" data-worker="{}" data-kept-board="{}"',
        sending,
        " ".join(owners.names_of(request)),
        pages.address("offline:service_worker"),
        pages.address("offline:kept_page", "board"),
    )


@register.filter
def as_kept(game: Game, player: Player) -> str:
    """The game at `/` as a browser keeps it, in case the next request goes unanswered."""
    facts = ("kind", "computer", "rules", "shuffle", "sowings", "used_undo", "used_hints")
    kept = {
        "key": game.key if game.pk else "",
        "start": game.start_text,
        "south_name": game.south_nickname,
        "north_name": game.north_nickname,
        "finished_early": game.was_finished_early,
        "choices": kit.choices_of(player),
        **{fact: getattr(game, fact) for fact in facts},
    }
    return json.dumps(kept, separators=(",", ":"))
