from dataclasses import replace
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from friends import matches, rematches, seats, take_backs
from friends.actions import MatchActions
from friends.forms import JoinForm
from friends.models import Match, Reaction
from friends.pairs import Pair, Score, later_match
from games.choosing.variants import Variant
from games.display import Board, Role, Sentences, Voice
from games.display.clock import dials_of, stamp_of
from games.engine import Side
from games.models import Game, Player, new_key
from games.playing import clocks
from games.playing.board_request import BoardRequest
from games.requests import Request
from games.responses import go_to, read_or_post

from .company import in_view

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
def match(request: Request, key: str) -> HttpResponse:
    found = matches.or_404(key)
    if (
        request.method != "POST"
        and not request.htmx
        and (later := _moved_on_to(found, request.player))
    ):
        return redirect(later)
    if request.method == "POST" and clocks.settle(found.game):
        found = matches.or_404(key)
    actions = MatchActions(request, found)
    asked = BoardRequest(
        request, found.game, lambda: matches.or_404(key).game, actions=actions.by_name()
    )
    asked.carry_out()
    if actions.leave_for:
        return go_to(request, actions.leave_for)
    if "from_list" in request.POST:
        return go_to(request, reverse("friends:friends"))
    if request.method == "POST" and (asked.game.is_finished or asked.status == 409):
        # Where an offer stands may have changed, by this request or by the one that beat it.
        found = matches.or_404(key)
        asked.game = found.game
        seats.see_result(found, request.player)
    has_tried_to_join = request.POST.get("action") == "join" and not asked.game.awaits_guest
    is_seated = bool(asked.game.sides_of(request.player))
    if has_tried_to_join and asked.status == 409:
        asked.notice = "" if is_seated else str(matches.SEAT_TAKEN)
    context = _context(found, asked)
    if not request.htmx:
        context |= in_view(request, found, new_key()) | {"reactions": Reaction.Words.choices}
    response = asked.respond("friends/match.html", "friends/_match.html", context)
    if has_tried_to_join and is_seated:
        response["HX-Refresh"] = "true"  # A player's page has more on it than a watcher's.
    return response


def _moved_on_to(found: Match, player: Player) -> Match | None:
    """An old link takes its two players to their latest game, unless something waits here."""
    if not Pair.in_game(found.game, player) or found.offered_by:
        return None
    later = later_match(found, player)
    return later if later and not seats.has_new_result(found, player) else None


@require_safe
def whose(request: Request, key: str) -> HttpResponse:
    """For a player who has opened their link in another browser. No link gives a seat."""
    found = matches.or_404(key)
    if found.game.sides_of(request.player):
        return redirect(found)
    link = request.build_absolute_uri(found.get_absolute_url())
    return render(request, "friends/whose.html", {"match": found, "link": link})


@require_safe
def poll(request: Request, key: str) -> HttpResponse:
    """Answer 204 from one query while nothing has changed."""
    state = matches.state_at_link(key)
    shown = request.GET.get("version"), request.GET.get("clock", "")
    if state and (str(state[0]), stamp_of(state[1])) == shown:
        return HttpResponse(status=204)
    found = matches.or_404(key)
    if found.sequel and "offered" in request.GET:
        return go_to(request, found.sequel.get_absolute_url())
    asked = BoardRequest(request, found.game, lambda: found.game)
    context = {"game": found.game, **_context(found, asked)}
    status = 200 if context["is_live"] else HTMX_STOP_POLLING
    return render(request, "friends/_match.html", context, status=status)


def _title(game: Game, board: Board, host: str) -> str:
    """It is also what a chat app shows of the link."""
    if not game.awaits_guest:
        return f"● {board.prompt}" if board.can_sow else board.prompt
    if board.hands:
        return _("Waiting for your friend")
    return _("%(host)s wants to play") % {"host": host} if host else _("You are invited to a game")


def _score(found: Match, board: Board, player: Player) -> Score:
    """The two see all their games together. Anyone else sees this one and those that led to it."""
    if pair := Pair.in_game(found.game, player):
        return pair.score()
    return Score(found.wins(board.near), found.wins(board.near.other), found.tied)


def _join_form(request: Request) -> JoinForm:
    """It keeps what was typed into a form that was refused."""
    remembered = {"nickname": request.player.nickname, "face": request.player.face}
    return JoinForm(initial=remembered | request.POST.dict())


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
    board.avatars = matches.faces_at(game)
    host = voice.name(Side.SOUTH) if game.south_nickname else ""
    if game.awaits_guest and not board.hands:
        # Whoever is invited sees the board from the seat that they would take.
        as_guest = Voice.against(host or Role.FRIEND, Side.NORTH)
        board = replace(board, near=Side.NORTH, voice=as_guest)
    pair = Pair.in_game(game, player)
    address = found.get_absolute_url()
    may_rematch = rematches.is_possible(found) and not found.sequel
    clock = clocks.of(game)
    return {
        "board": board,
        "clock": clock,
        "clock_stamp": stamp_of(clock.falls_at) if clock else "",
        "dials": dials_of(clock, board),
        "match": found,
        "variant": Variant.of_game(game),
        "title": _title(game, board, host),
        "address": address,
        "link": partial(asked.request.build_absolute_uri, address),
        "host": host,
        "score": partial(_score, found, board, player),
        "names": [voice.name(board.near), voice.name(board.near.other)],
        "later": later_match(found, player),
        "may_react": pair and not (game.is_finished and pair.is_parted),
        "has_left": bool(board.hands) and game.is_finished and len(board.avatars) < len(Side),
        "may_take_back": take_backs.may_ask(found, game.sides_of(player)),
        "may_rematch": may_rematch,
        "rematch_news": _rematch_news(found, voice) if may_rematch else "",
        "has_offered": may_rematch and found.offered_by == voice.you,
        "is_live": not game.is_finished or may_rematch,
        "obstacle": matches.obstacle_to_joining(game, player) if game.awaits_guest else "",
        "join_form": partial(_join_form, asked.request),
    }
