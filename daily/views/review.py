from collections.abc import Mapping, Sequence
from dataclasses import replace

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from daily import best, graph, tries
from daily.trail import Move, Trail
from games.display import Board, Note, Voice
from games.display.computers import DAILY_FACE, daily_name
from games.display.ending import Moment, best_moment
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
    total = len(game.sowings)
    praised = _best_moment(request, trail)
    key_move = praised or trail.key_move
    lists_all = "all" in request.GET
    base = f"{request.path}?all=1" if lists_all else request.path
    steps = Steps.asked(request.GET, total, base, usual=key_move.at if key_move else total)
    move = next((move for move in trail.moves if move.at == steps.at), None)
    praise = praised.words if praised and praised.at == steps.at else ""
    sowing = game.history[steps.at] if steps.at < total else None
    board = replace(
        _board(request, game, game.history[: steps.at], steps),
        notes=_notes(trail, move, is_praised=bool(praise)) if move else {},
        about=sowing,
        outcome=None if sowing else game.outcome,
    )
    context = {
        "daily": trail.board,
        "trail": trail,
        "board": board,
        "steps": steps,
        # It names no move until the visitor has, so a page that waits goes on to the key move.
        "address": steps.here if request.GET.get("at") else base,
        "sowed": board.voice.sowed(sowing) if sowing else "",
        "move": move,
        "praised": praised,
        "praise": praise,
        "rows": trail.moves if lists_all else _notable(trail, key_move, praised),
        "lists_all": lists_all,
        "other_list": f"{request.path}?at={steps.at}{'' if lists_all else '&all=1'}",
        "columns": graph.columns(trail, steps),
        "share_link": request.build_absolute_uri(request.path),
    }
    return page_or_partial(request, "daily/review.html", "daily/_review.html", context)


def _best_moment(request: Request, trail: Trail) -> Moment | None:
    """Only a win opens on one."""
    game = trail.game
    if game.winner != Side.SOUTH or not trail.is_proven:
        return None
    return best_moment(Board(game.start, game.history, Voice.of_game(game, request.player)))


def _notable(trail: Trail, key_move: Moment | Move | None, praised: Moment | None) -> list[Move]:
    costliest = sorted(trail.costly_moves, key=lambda move: -move.cost)[: 2 if praised else 4]
    return [
        move for move in trail.moves if move in costliest or (key_move and move.at == key_move.at)
    ]


def _notes(trail: Trail, move: Move, *, is_praised: bool) -> dict[int, Note]:
    if is_praised:
        return {move.sowing.pit: Note("", "", lights=True)}
    if not move.cost:
        return {}
    better = _star_on(move.best.line[0]) if trail.board.is_over else {}
    return better | {move.sowing.pit: Note(f"−{move.cost}", "")}


@require_safe
def better_line(request: Request, key: str, number: int) -> HttpResponse:
    """A game up to one of its player's moves, and the best from there."""
    trail = _trail(request, key)
    if not trail.board.is_over:
        raise Http404(_("The best line is shown once the day is over everywhere."))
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
        raise Http404(_("The best line is shown once the day is over everywhere."))
    if tried and tried.score is None:
        raise Http404(_("Finish your first try at this board, and the best line will be shown."))
    sowings = replay(daily.start, daily.best_line)
    # After a change of salt, a past board can come up again.
    Guard.of(request.player).refuse_copy(sowings)
    steps = Steps.asked(request.GET, len(sowings), request.path)
    board = Board(
        daily.start,
        sowings[: steps.at],
        Voice({Side.SOUTH: _("Best play"), Side.NORTH: daily_name()}),
        unseen=steps.unseen,
        plates={Side.SOUTH: _("Best")},
        face=DAILY_FACE,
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
        face=DAILY_FACE,
    )


def _star_on(pit: int) -> dict[int, Note]:
    return {pit: Note(_("★ Better"), _("the better pit"), "best")}
