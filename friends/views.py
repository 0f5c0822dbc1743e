from dataclasses import replace
from functools import partial
from typing import Any

from django.forms import model_to_dict
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.choosing.variant_fields import rules_in_address
from games.choosing.variants import Variant
from games.display import Board, Role, Sentences, Voice
from games.engine import Side
from games.models import Game
from games.players import limits
from games.players.visitors import key_for_form, locked_player
from games.playing.board_request import BoardRequest
from games.requests import Request
from games.responses import go_to, read_or_post

from . import listing, matches, rematches
from .actions import MatchActions
from .forms import InviteForm
from .models import Match

OPEN_MATCHES_SHOWN = 5
_OFFERED: Sentences = {
    Role.YOU: gettext_lazy("You have offered a rematch."),
    Role.FRIEND: gettext_lazy("Your friend offers a rematch."),
    Role.NAMED: gettext_lazy("%(name)s offers a rematch."),
}
_DECLINED: Sentences = {
    Role.YOU: gettext_lazy("You declined the rematch."),
    Role.FRIEND: gettext_lazy("Your friend declined the rematch."),
    Role.NAMED: gettext_lazy("%(name)s declined the rematch."),
}


@read_or_post
def invite(request: Request) -> HttpResponse:
    player = request.player
    remembered = model_to_dict(player, ["rules", "seeds", "start", "nickname"])
    initial = remembered | {"first": Side.SOUTH.value} | rules_in_address(request)
    form = InviteForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        found = listing.open_matches(player)[: OPEN_MATCHES_SHOWN + 1]
        summaries = listing.Summary.all_of(found, player)
        context = {
            "form": form,
            "open_matches": summaries[:OPEN_MATCHES_SHOWN],
            "has_more": len(summaries) > OPEN_MATCHES_SHOWN,
        }
        if request.htmx and request.method == "GET":
            return render(request, "friends/_open_list.html", context)
        return render(request, "friends/invite.html", context, status=form.status)
    limits.NEW_GAMES.spend(limits.address_of(request))
    first = form.cleaned_data["first"]
    nickname = form.cleaned_data["nickname"]
    key = key_for_form(request, form.variant, first, nickname)
    with locked_player(request) as host:
        return redirect(matches.invite(host, nickname, form.variant, first, key))


def _match(key: str) -> Match:
    if found := matches.at_link(key):
        return found
    raise Http404(_("There is no game at this link. It may be cut short, withdrawn or too old."))


@read_or_post
def match(request: Request, key: str) -> HttpResponse:
    found = _match(key)
    actions = MatchActions(request, found)
    asked = BoardRequest(request, found.game, lambda: _match(key).game, actions=actions.by_name())
    asked.carry_out()
    if actions.leave_for:
        return go_to(request, actions.leave_for)
    if asked.game.is_finished and request.method == "POST":
        # Where the rematch stands may have changed, by this request or by the one that beat it.
        found = _match(key)
        asked.game = found.game
    if asked.status == 409 and request.POST.get("action") == "join" and not asked.game.awaits_guest:
        seated = asked.game.sides_of(request.player)
        asked.notice = "" if seated else str(matches.SEAT_TAKEN)
    return asked.respond("friends/match.html", "friends/_match.html", _context(found, asked))


@require_safe
def poll(request: Request, key: str) -> HttpResponse:
    """Answer 204 from one query while nothing has changed."""
    version = matches.version_at_link(key)
    if version is not None and str(version) == request.GET.get("version"):
        return HttpResponse(status=204)
    found = _match(key)
    if found.sequel and "offered" in request.GET:
        return go_to(request, found.sequel.get_absolute_url())
    asked = BoardRequest(request, found.game, lambda: found.game)
    context = {"game": found.game, **_context(found, asked)}
    status = 200 if context["is_live"] else HTMX_STOP_POLLING
    return render(request, "friends/_match.html", context, status=status)


def _title(game: Game, board: Board) -> str:
    if game.awaits_guest:
        return _("Waiting for your friend") if board.hands else _("You are invited to a game")
    return f"● {board.prompt}" if board.can_sow else board.prompt


def _rematch_news(found: Match, voice: Voice) -> str:
    if found.offered_by:
        return voice.say(_OFFERED, Side(found.offered_by))
    return voice.say(_DECLINED, Side(found.declined_by)) if found.declined_by else ""


def _context(found: Match, asked: BoardRequest) -> dict[str, Any]:
    player = asked.request.player
    game = asked.game
    found.game = game
    voice = Voice.of_game(game, player)
    board = Board.of_game(game, player, unseen=asked.unseen, voice=voice)
    host = voice.name(Side.SOUTH) if game.south_nickname else ""
    if game.awaits_guest and not board.hands:
        # Whoever is invited sees the board from the seat that they would take.
        as_guest = Voice.against(host or Role.FRIEND, Side.NORTH)
        board = replace(board, near=Side.NORTH, voice=as_guest)
    address = found.get_absolute_url()
    may_rematch = rematches.is_possible(found) and not found.sequel
    return {
        "board": board,
        "match": found,
        "variant": Variant.of_game(game),
        "title": _title(game, board),
        "address": address,
        "link": partial(asked.request.build_absolute_uri, address),
        "host": host,
        "wins": [(voice.name(side), found.wins(side)) for side in (board.near, board.near.other)],
        "may_rematch": may_rematch,
        "rematch_news": _rematch_news(found, voice) if may_rematch else "",
        "has_offered": may_rematch and found.offered_by == voice.you,
        "is_live": not game.is_finished or may_rematch,
        "nickname": asked.request.POST.get("nickname", player.nickname),
    }
