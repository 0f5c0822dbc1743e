from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from analysis import library
from analysis.reasons import why_best
from analysis.verdicts import outlook
from games import current, play
from games.display import Board, Note, in_a_row
from games.engine import Side
from games.fair_play import refuse_own_games
from games.models import Game
from games.responses import HtmxRequest, read_or_post
from games.turns import Action
from games.views import play_context
from games.visitors import get_player


@read_or_post
def hint(request: HtmxRequest) -> HttpResponse:
    """A POST marks the game as helped. Only then is a hint shown."""

    def accept_help(game: Game) -> None:
        refuse_own_games(request, [game.now])
        if game.pk is None and game.can_be_hinted:
            current.make_current(request, game)
        play.accept_hint(game)

    turn = current.turn_at(request, {"hint": Action(accept_help)})
    turn.take()
    game, player = turn.game, get_player(request)
    context = play_context(player, game, board := Board.of_game(game, player))
    if game.used_hints and game.can_be_hinted and not turn.notice:
        analysis = library.analysis_of(request, game.now)
        pit = analysis.line[0]
        ahead = outlook(analysis.value, analysis.exact, Side.SOUTH, board.voice)
        context["board"] = replace(board, notes={pit: Note(_("★ Hint"), _("the hint"), "best")})
        title = _("Pit %(pit)s is best") if analysis.exact else _("Pit %(pit)s looks best")
        context["hint"] = {
            "title": title % {"pit": pit},
            "words": in_a_row(why_best(game.now, analysis), ahead),
        }
    elif request.method != "POST":
        return redirect("games:play")
    return turn.respond("games/play.html", "games/_play.html", context)
