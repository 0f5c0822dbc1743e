import re
from typing import Any

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from friends import matches, reactions, seats, take_backs
from friends.company import Company
from friends.models import Match, Reaction
from friends.pairs import Pair
from games.display import words_for
from games.errors import RefusedError, StaleError
from games.models import new_key
from games.players.visitors import locked_player
from games.requests import Request


@require_POST
def company(request: Request, key: str) -> HttpResponse:
    """A page posts here to say that it is in view, and for the buttons beside its board."""
    match = matches.or_404(key)
    sent = request.POST.get("page", "")
    page = sent if re.fullmatch("[0-9a-f]{32}", sent) else new_key()
    if request.POST.get("action") == "away":
        seats.look_away(match, request.player, page)
        return HttpResponse(status=204)
    trouble = ""
    status = 200
    try:
        _act(request, match)
    except StaleError:
        match = matches.or_404(key)
        trouble = _("That request has lapsed, or was answered already.")
        status = 409
    except RefusedError as error:
        trouble = words_for(error)
        status = 422
    if not request.htmx:
        return redirect(match)
    context = {"trouble": trouble, **in_view(request, match, page)}
    return render(request, "friends/_company.html", context, status=status)


def in_view(request: Request, match: Match, page: str) -> dict[str, Any]:
    """Note that a page shows this match, and return what `friends/_company.html` needs."""
    seats.look(match, request.player, page)
    link = request.build_absolute_uri(match.get_absolute_url())
    return {
        "match": match,
        "company": Company.of(match, request.player),
        "page": page,
        "nudge": _("It is your move in our game of Mancala: %(link)s") % {"link": link},
    }


def _act(request: Request, match: Match) -> None:
    action = request.POST.get("action", "")
    words = request.POST.get("say", "")
    if not (action or words):
        return
    if not (pair := Pair.in_game(match.game, request.player)):
        raise RefusedError(_("That cannot be done in this game."))
    if words in Reaction.Words.values:
        reactions.send(pair, match.game, Reaction.Words(words))
    elif action in ("grant", "refuse"):
        sides = match.game.sides_of(request.player)
        version = request.POST.get("version", "")
        take_backs.answer(match, sides, version, is_granted=action == "grant")
    elif action in ("mute", "unmute"):
        with locked_player(request) as player:
            player.shows_reactions = action == "unmute"
            player.save(update_fields=["shows_reactions"])
    else:
        raise BadRequest
