from functools import partial
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games import limits, play
from games.display import Board
from games.engine import Position, Side
from games.models import Game, Player
from games.play import RefusedError
from games.responses import HtmxRequest, go_to, read_or_post
from games.turns import Action, Turn
from games.visitors import ensure_player, get_player

from . import matches
from .forms import InviteForm, JoinForm
from .models import Match


@read_or_post
def invite(request: HttpRequest) -> HttpResponse:
    player = get_player(request)
    initial = {"seeds": player.seeds, "first": Side.SOUTH.value, "nickname": player.nickname}
    form = InviteForm(request.POST if request.method == "POST" else None, initial=initial)
    if not form.is_valid():
        context = {"form": form, "open_matches": matches.summaries(player)}
        return render(request, "friends/invite.html", context, status=422 if form.errors else 200)
    limits.NEW_GAMES.spend(limits.address_of(request))
    _set_nickname(ensure_player(request), form.cleaned_data["nickname"])
    start = Position.start(form.cleaned_data["seeds"], form.cleaned_data["first"])
    return redirect(matches.invite(player, start))


def _set_nickname(player: Player, nickname: str) -> None:
    if nickname != player.nickname:
        player.nickname = nickname
        player.save(update_fields=["nickname"])


def _match(key: str) -> Match:
    if found := matches.at_link(key):
        return found
    raise Http404(_("There is no game at this link. It may be cut short, withdrawn or too old."))


class _Actions:
    """What can be done at a match besides sowing."""

    def __init__(self, request: HttpRequest, match: Match) -> None:
        self.request, self.match = request, match
        self.leave_for = ""

    def join(self, game: Game) -> None:
        if not (form := JoinForm(self.request.POST)).is_valid():
            raise RefusedError(str(form.errors["nickname"][0]))
        if game.awaits_guest:
            _set_nickname(ensure_player(self.request), form.cleaned_data["nickname"])
        elif get_player(self.request).pk is None:
            raise RefusedError(str(matches.SEAT_TAKEN))
        matches.join(game, get_player(self.request))

    def resign(self, game: Game) -> None:
        sides = game.sides_of(get_player(self.request))
        if game.awaits_guest:
            raise RefusedError(_("Your friend has not joined yet."))
        play.resign(game, game.now.to_move if len(sides) > 1 else sides.pop())

    def withdraw(self, game: Game) -> None:
        matches.withdraw(game)
        self.leave_for = reverse("friends:invite")

    def rematch(self, game: Game) -> None:
        limits.NEW_GAMES.spend(limits.address_of(self.request))
        self.leave_for = matches.rematch(self.match).get_absolute_url()


@read_or_post
def match(request: HtmxRequest, key: str) -> HttpResponse:
    found = _match(key)
    do = _Actions(request, found)
    actions = {
        "withdraw": Action(do.withdraw),
        # What the other player has just done changes the meaning of none of these.
        "join": Action(do.join, needs_seat=False, needs_latest_board=False),
        "resign": Action(do.resign, needs_latest_board=False),
        "rematch": Action(do.rematch, needs_latest_board=False),
    }
    turn = Turn(request, found.game, lambda: _match(key).game, actions=actions)
    turn.take()
    if do.leave_for:
        return go_to(request, do.leave_for)
    if turn.status == 409 and request.POST.get("action") == "join":
        seated = turn.game.sides_of(get_player(request))
        turn.notice = "" if seated else str(matches.SEAT_TAKEN)
    return turn.respond("friends/match.html", "friends/_match.html", _context(found, turn))


@require_safe
def poll(request: HtmxRequest, key: str) -> HttpResponse:
    """Answer 204 from one query while nothing has changed."""
    version = matches.version_at_link(key)
    if version is not None and str(version) == request.GET.get("version"):
        return HttpResponse(status=204)
    found = _match(key)
    turn = Turn(request, found.game, lambda: found.game)
    context = {"game": found.game, **_context(found, turn)}
    status = 200 if context["is_live"] else HTMX_STOP_POLLING
    return render(request, "friends/_match.html", context, status=status)


def _title(game: Game, board: Board) -> str:
    if game.awaits_guest:
        return _("Waiting for your friend") if board.hands else _("You are invited to a game")
    return f"● {board.prompt}" if board.can_sow else board.prompt


def _context(found: Match, turn: Turn) -> dict[str, Any]:
    player, game = get_player(turn.request), turn.game
    found.game = game
    board = Board.of_game(game, player, unseen=turn.unseen, voice=matches.voice_for(game, player))
    address = found.get_absolute_url()
    may_rematch = bool(board.hands) and matches.can_rematch(found)
    return {
        "board": board,
        "match": found,
        "title": _title(game, board),
        "address": address,
        "link": partial(turn.request.build_absolute_uri, address),
        "host": board.voice.name(Side.SOUTH) if game.south and game.south.nickname else "",
        "wins": [
            (board.voice.name(side), found.wins(side)) for side in (board.near, board.near.other)
        ],
        "may_rematch": may_rematch,
        "is_live": not game.is_finished or (may_rematch and not found.sequel),
        "nickname": turn.request.POST.get("nickname", player.nickname),
    }
