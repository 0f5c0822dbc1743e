from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from analysis import library
from analysis.reasons import why_best
from analysis.verdicts import outlook
from games import current
from games.display import Board, Note
from games.engine import Side
from games.models import Game
from games.play import RefusedError
from games.responses import read_or_post
from games.turns import Turn
from games.views import play_context
from games.visitors import get_player


def _can_be_hinted(game: Game) -> bool:
    return game.allows_hints and not game.is_finished and not game.awaits_computer


@read_or_post
def hint(request: HttpRequest) -> HttpResponse:
    """A POST marks the game as helped. Only then is a hint shown."""
    player = get_player(request)

    def accept_help(game: Game) -> None:
        if not game.allows_hints:
            raise RefusedError("This game has no hints.")
        if not _can_be_hinted(game):
            raise RefusedError("Hints are for when it is your turn.")
        if game.pk is None:
            current.make_current(request, game)
        game.used_hints = True
        game.save(update_fields=["used_hints"])

    turn = Turn(
        request,
        current.game_of(player),
        lambda: current.afresh(player),
        actions={"hint": accept_help},
    )
    game = turn.game
    context = play_context(player, game, board := Board.of_game(game, player))
    if game.used_hints and _can_be_hinted(game) and not turn.notice:
        analysis = library.analysis_of(request, game.now)
        pit = analysis.line[0]
        ahead = outlook(analysis.value, analysis.exact, Side.SOUTH, board.voice)
        context["board"] = replace(board, notes={pit: Note("★ Hint", "the hint", "best")})
        context["hint"] = {
            "title": f"Pit {pit} {'is' if analysis.exact else 'looks'} best",
            "words": f"{why_best(game.now, analysis)} {ahead}".strip(),
        }
    elif request.method != "POST":
        return redirect("games:play")
    return turn.respond("games/play.html", "games/_play.html", context)
