from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from daily import best, graph, tries
from daily.trail import Trail
from games.display import Board, Note, Role, Voice
from games.display.captions import computer_face, computer_name
from games.display.steps import Steps
from games.engine import Side, Sowing, replay
from games.models import Game
from games.playing.fair_play import Guard
from games.requests import Request
from games.responses import page_or_partial

from .days import board_and_try


def _trail(request: Request, key: str) -> Trail:
    game = Game.objects.filter(key=key, kind__in=tries.KINDS).first()
    if game is None:
        raise Http404(_("There is no game at this address. Its player may have deleted it."))
    if not game.is_finished:
        raise Http404(_("This game is not over yet. Its review opens when it is."))
    Guard.of(request.player).refuse_copy(game.history)
    trail = Trail(tries.boards_of([game])[game], game)
    best.prove_soon(request, trail.board)
    trail.prove_soon(request)
    return trail


@require_safe
def review(request: Request, key: str) -> HttpResponse:
    trail = _trail(request, key)
    game = trail.game
    total = len(trail.game.sowings)
    steps = Steps.asked(request.GET, total, request.path, usual=total)
    move = next((move for move in trail.moves if move.at == steps.at), None)
    better = move.best.line[0] if move and move.cost and trail.board.is_over else None
    sowing = game.history[steps.at] if steps.at < total else None
    board = replace(
        _board(request, game, game.history[: steps.at], steps),
        notes=_star_on(better) if better else {},
        about=sowing,
        outcome=None if sowing else game.outcome,
    )
    context = {
        "daily": trail.board,
        "trail": trail,
        "board": board,
        "steps": steps,
        "address": steps.here,
        "sowed": board.voice.sowed(sowing) if sowing else "",
        "move": move,
        "better": better,
        "costliest": max(trail.costly_moves, key=lambda move: move.cost, default=None),
        "columns": graph.columns(trail, steps),
        "share_link": request.build_absolute_uri(request.path),
    }
    return page_or_partial(request, "daily/review.html", "daily/_review.html", context)


@require_safe
def better_line(request: Request, key: str, number: int) -> HttpResponse:
    """A game up to one of its player's moves, and the best from there."""
    trail = _trail(request, key)
    if not trail.board.is_over:
        raise Http404(_("The best line is shown once the day is over."))
    if not (move := next((move for move in trail.costly_moves if move.number == number), None)):
        raise Http404(_("There is no line for that move. The review lists those that have one."))
    sowings = [*trail.game.history[: move.at], *replay(move.sowing.before, move.best.line)]
    steps = Steps.asked(request.GET, len(sowings), request.path, usual=move.at)
    board = _board(request, trail.game, sowings[: steps.at], steps)
    if steps.at == move.at:
        board.notes = _star_on(move.best.line[0])
    context = {
        "daily": trail.board,
        "best": move.best.score,
        "move": move,
        "review": reverse("daily:review", args=[key], query={"at": move.at}),
    }
    return _show_line(request, board, steps, context)


@require_safe
def best_line(request: Request, day: str) -> HttpResponse:
    daily, tried = board_and_try(request, day)
    if not daily.is_over:
        raise Http404(_("The best line is shown once the day is over."))
    if tried and tried.score is None:
        raise Http404(_("Finish your first try at this board, and the best line will be shown."))
    sowings = replay(daily.start, daily.best_line)
    # After a change of salt, a past board can come up again.
    Guard.of(request.player).refuse_copy(sowings)
    steps = Steps.asked(request.GET, len(sowings), request.path)
    board = Board(
        daily.start,
        sowings[: steps.at],
        Voice({Side.SOUTH: _("Best play"), Side.NORTH: Role.COMPUTER}),
        unseen=steps.unseen,
        plates={Side.SOUTH: _("Best"), Side.NORTH: _("Computer")},
        face="computer",
    )
    return _show_line(request, board, steps, {"daily": daily, "best": daily.best})


def _show_line(
    request: Request, board: Board, steps: Steps, facts: Mapping[str, object]
) -> HttpResponse:
    context = {"board": board, "steps": steps, "address": steps.here, **facts}
    return page_or_partial(request, "daily/best.html", "daily/_best.html", context)


def _board(request: Request, game: Game, sowings: Sequence[Sowing], steps: Steps) -> Board:
    return Board(
        game.start,
        sowings,
        Voice.of_game(game, request.player),
        unseen=steps.unseen,
        plates={Side.NORTH: computer_name(game)},
        face=computer_face(game),
    )


def _star_on(pit: int) -> dict[int, Note]:
    return {pit: Note(_("★ Better"), _("the better pit"), "best")}
