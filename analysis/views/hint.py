from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseStopPolling, trigger_client_event

from analysis import library
from analysis.reasons import why_best
from analysis.verdicts import outlook
from games.ai import Analysis
from games.display import Board, Note, in_a_row
from games.engine import Position, Side
from games.models import Game, Player
from games.playing import current, play
from games.playing.board_request import Action
from games.playing.fair_play import Guard
from games.requests import Request
from games.responses import page_or_partial, read_or_post
from games.searches import Urgency
from games.views.board import play_context


@read_or_post
def hint(request: Request) -> HttpResponse:
    """A game is marked as helped by the POST that finds its hint ready. Only then is it shown."""
    is_pending = False
    _refuse_guarded(request, current.game_of(request.player))

    def accept_help(game: Game) -> None:
        nonlocal is_pending
        if game.pk is None and game.can_be_hinted:
            current.make_current(request, game)
        is_pending = game.can_be_hinted and _look_up(request, game).is_pending
        if not is_pending:
            play.accept_hint(game)

    asked = current.board_request(request, {"hint": Action(accept_help)})
    asked.carry_out()
    game = asked.game
    player = request.player
    context = play_context(player, game, board := Board.of_game(game, player))
    if not is_pending and game.used_hints and game.can_be_hinted and not asked.notice:
        found = _look_up(request, game)
        if not (is_pending := found.is_pending):
            context |= _shown(found, board, game)
    elif request.method != "POST":
        return redirect("games:play")
    if is_pending:
        waiting = {"game": game, "hint": _awaited(game)}
        return page_or_partial(request, "games/play.html", "games/_play.html", context | waiting)
    return asked.respond("games/play.html", "games/_play.html", context)


@require_safe
def progress(request: Request) -> HttpResponse:
    """Keep a hint's proof wanted, and tell its page when to ask for it again."""
    game = current.game_of(request.player)
    if request.GET.get("of") != f"{game.key}-{game.version}" or not game.can_be_hinted:
        return HttpResponseStopPolling()
    if _look_up(request, game).is_pending:
        return HttpResponse(status=204)
    return trigger_client_event(HttpResponse(status=204), "hint-ready")


def _refuse_guarded(request: Request, game: Game) -> None:
    guard = Guard.of(request.player)
    guard.refuse_position(game.position)
    guard.refuse_copy(game.history)


def _look_up(request: Request, game: Game) -> library.Found:
    return library.look_up(request, game.reached, urgency=Urgency.GAME, thorough=False)


def _awaited(game: Game) -> dict[str, str]:
    return {
        "title": _("Working out the best pit…"),
        "words": _("This one is hard. You can wait, or play on without the hint."),
        "progress": reverse("analysis:hint_progress", query={"of": f"{game.key}-{game.version}"}),
    }


def _shown(found: library.Found, board: Board, game: Game) -> dict[str, object]:
    position = board.position
    pit, hint = _sure_win(position, found.analysis) or _best_pit(found.analysis, board, game)
    note = Note(_("★ Hint"), _("the hint"), "best", lights=True)
    return {"board": replace(board, notes={pit: note}, about=position.sow(pit)), "hint": hint}


def _sure_win(position: Position, analysis: Analysis) -> tuple[int, dict[str, str]] | None:
    """A win at once is better advice than a guess at a bigger one."""
    winning = [pit for pit in analysis.pits if position.sow(pit).wins]
    if analysis.exact or not winning:
        return None
    pit = max(winning, key=lambda pit: analysis.pits[pit].value)
    return pit, {"title": _("Pit %(pit)s wins the game") % {"pit": pit}, "words": ""}


def _best_pit(analysis: Analysis, board: Board, game: Game) -> tuple[int, dict[str, str]]:
    pit = analysis.line[0]
    ahead = outlook(analysis.value, analysis.exact, Side.SOUTH, board.voice)
    title = _("Pit %(pit)s is best") if analysis.exact else _("Pit %(pit)s looks best")
    if analysis.value < 0 and game.computer != Player.Level.PERFECT:
        ahead = in_a_row(ahead, _("But it can slip too."))
    words = in_a_row(why_best(board.position, analysis), ahead)
    return pit, {"title": title % {"pit": pit}, "words": words}
