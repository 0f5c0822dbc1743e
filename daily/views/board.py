from functools import cache, partial

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling, reswap

from daily import tries
from daily.goals import ShownGoal, news_of
from daily.models import DailyBoard, FirstTry
from daily.trail import Trail
from games.display import Board
from games.models import Game, Kind
from games.players.visitors import locked_player
from games.playing.board_request import Action, BoardRequest
from games.requests import Request
from games.responses import read_or_post

from .days import board_and_try, countdown, result_of

_BEGUN_TOO_LATE = "begun_too_late"
"""In the session, the key of a game that was meant as a first try, but began after midnight."""


@read_or_post
def board(request: Request, day: str | None = None) -> HttpResponse:
    daily, tried = board_and_try(request, day)

    def find_again() -> Game:
        player = request.player
        return tries.game_on(daily, player, tries.first_try(player, daily.day))

    def show_possible(game: Game) -> None:
        with locked_player(request) as player:
            player.shows_possible = request.POST.get("shows") == "on"
            player.save(update_fields=["shows_possible"])

    asked = BoardRequest(
        request,
        tries.game_on(daily, request.player, tried),
        find_again,
        store=partial(tries.store, request, daily),
        actions={
            "new": Action(partial(tries.practise, request, daily), needs_latest_board=False),
            "possible": Action(show_possible, needs_latest_board=False),
        },
    )
    asked.carry_out()
    player = request.player
    game = asked.game
    if request.POST.get("counts") and game.pk and game.kind == Kind.PRACTICE and daily.is_past:
        request.session[_BEGUN_TOO_LATE] = game.key
    shown = Board.of_game(game, player, unseen=asked.unseen)
    goals = ShownGoal.all_on(shown, daily.best)
    context = {
        "board": shown,
        "goals": goals,
        "goal_news": news_of(goals),
        "address": daily.get_absolute_url(),
        "unfinished": partial(tries.left_unfinished, player, daily),
        "is_too_late": request.session.get(_BEGUN_TOO_LATE) == game.key,
        **_about(request, daily, tried, game),
    }
    return asked.respond("daily/board.html", "daily/_board.html", context)


@require_safe
def best_possible(request: Request, day: str) -> HttpResponse:
    """The card at the end asks for this until its proofs are in."""
    return _part(request, day, "daily/_best_possible.html")


@require_safe
def still_possible(request: Request, day: str) -> HttpResponse:
    """Practice asks for this until it is proven."""
    return _part(request, day, "daily/_still_possible.html")


def _part(request: Request, day: str, template: str) -> HttpResponse:
    daily, tried = board_and_try(request, day)
    game = tries.game_on(daily, request.player, tried)
    state = f"{game.key}-{game.version}"
    # The page has moved on, or another tab has. What it shows must not get this game's figures.
    if game.pk and request.GET.get("of", state) != state:
        return reswap(HttpResponseStopPolling(), "none")
    return render(request, template, _about(request, daily, tried, game))


def _about(
    request: Request, daily: DailyBoard, tried: FirstTry | None, game: Game
) -> dict[str, object]:
    """What is costly is passed as a function, so that it is read only if it is shown."""
    player = request.player
    trail = None
    if game.kind == Kind.PRACTICE and player.shows_possible and not game.is_finished:
        (trail := Trail(daily, game)).prove_soon(request)
    return {
        "daily": daily,
        "game": game,
        "tried": tried,
        "trail": trail,
        "result": result_of(request, daily, game),
        "best_practice": cache(partial(tries.best_practice, daily, player)),
        **countdown(),
    }
