from contextlib import suppress
from functools import partial

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from . import ai, current
from .ai.perfect import MOST_SEEDS_PROVEN
from .display import Board
from .engine import Position
from .forms import SettingsForm
from .models import Game, Kind, Player
from .play import StaleError
from .record import record_of
from .responses import HtmxRequest, read_or_post
from .turns import Action
from .visitors import get_player, held_player

_ABOUT_THE_GAME = {"opponent", "level", "seeds", "first"}


@read_or_post
def play(request: HtmxRequest) -> HttpResponse:
    def new_game(old: Game) -> Game:
        current.make_current(request, game := current.next_game(get_player(request)))
        return game

    def change_seats(game: Game) -> None:
        with held_player(request) as player:
            # The board says how it stood, so that a repeat does not turn it back.
            stood = request.POST.get("across", str(not player.side_by_side))
            player.side_by_side = stood == "True"
            player.save(update_fields=["side_by_side"])

    # The old game is kept, so it does no harm if the computer has replied meanwhile.
    actions = {"new": Action(new_game, needs_latest_board=False), "seats": Action(change_seats)}
    turn = current.turn_at(request, actions)
    turn.take()
    player = get_player(request)
    board = Board.of_game(turn.game, player, unseen=turn.unseen)
    return turn.respond(
        "games/play.html", "games/_play.html", play_context(player, turn.game, board)
    )


def play_context(player: Player, game: Game, board: Board) -> dict[str, object]:
    """What `games/play.html` needs beside the game. The record is read only if it is shown."""
    return {
        "board": board,
        "address": reverse("games:play"),
        "hint": None,
        "record": partial(record_of, player),
        "perfect_caveat": _perfect_caveat(game),
    }


def _perfect_caveat(game: Game) -> str:
    if game.computer != Player.Level.PERFECT or ai.perfect_is_exact(game.opening):
        return ""
    if game.kind == Kind.POSITION or game.opening.seeds_in_play > MOST_SEEDS_PROVEN:
        return _("Perfect plays its deepest, but cannot prove it with this many seeds.")
    return _("Perfect plays its deepest, but cannot prove it until its tables are built.")


@require_safe
def record(request: HttpRequest) -> HttpResponse:
    return render(request, "games/_record.html", {"record": record_of(get_player(request))})


@require_POST
def resume(request: HttpRequest, key: str) -> HttpResponse:
    game = Game.objects.filter(key=key, kind__in=current.KINDS).first()
    if game is None or not game.sides_of(get_player(request)):
        raise Http404(_("That game is not one of yours."))
    with suppress(StaleError):
        current.make_current(request, game)
    return redirect("games:play")


@read_or_post
def settings(request: HttpRequest) -> HttpResponse:
    player = get_player(request)
    form = SettingsForm(request.POST if request.method == "POST" else None, instance=player)
    if not form.is_valid():
        context = {"form": form, "tables_ready": ai.perfect_is_exact(Position.start())}
        return render(request, "games/settings.html", context, status=422 if form.errors else 200)

    with held_player(request):
        player.save(update_fields=list(form.fields))
    if _ABOUT_THE_GAME.intersection(form.changed_data):
        if current.game_of(player).is_worth_keeping:
            return redirect("games:keep_or_restart")
        with suppress(StaleError):
            current.make_current(request, current.next_game(player))
    return redirect("games:play")


@require_safe
def keep_or_restart(request: HttpRequest) -> HttpResponse:
    game = current.game_of(get_player(request))
    if not game.is_worth_keeping:
        return redirect("games:play")
    return render(request, "games/keep_or_restart.html", {"game": game})
