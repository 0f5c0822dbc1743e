from contextlib import suppress
from dataclasses import dataclass

from django.http import Http404, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from games import ai
from games.ai.solver import book
from games.choosing import ladder
from games.choosing.variant_fields import rules_in_address
from games.display import Board
from games.errors import RefusedError, StaleError
from games.models import Game, Player
from games.models.kind import RESUMABLE
from games.players.visitors import locked_player
from games.playing import current
from games.playing.board_request import Action
from games.requests import Request
from games.responses import read_or_post


@dataclass
class _Buttons:
    """What can be done at `/` besides what every board offers."""

    request: Request

    def by_name(self) -> dict[str, Action]:
        return {
            # The old game is kept, so it does no harm if the computer has replied meanwhile.
            "new": Action(self._play_again, needs_latest_board=False),
            "next_rung": Action(self._play_next_rung),
            "take_back": Action(self._take_back),
            "seats": Action(self._change_seats),
        }

    def _play_again(self, old: Game) -> Game:
        return self._begin(current.game_after(old, self.request.player))

    def _play_next_rung(self, old: Game) -> Game:
        if not (rung := ladder.rung_after(old)):
            raise RefusedError(_("That cannot be done in this game."))
        with locked_player(self.request) as player:
            player.opponent = Player.Opponent.COMPUTER
            player.level = rung.level
            player.save(update_fields=["opponent", "level"])
        return self._begin(current.game_after(old, player, rung.level))

    def _take_back(self, old: Game) -> Game:
        copy = self._begin(current.taken_back(old))
        # It is still the same game, so settings that were saved for the next one go on waiting.
        waiting = Player.objects.filter(pk=self.request.player.pk, saved_during=old.key)
        waiting.update(saved_during=copy.key)
        return copy

    def _change_seats(self, game: Game) -> None:
        with locked_player(self.request) as player:
            # The board says how it stood, so that a repeat does not turn it back.
            stood = self.request.POST.get("across", str(not player.side_by_side))
            player.side_by_side = stood == "True"
            player.save(update_fields=["side_by_side"])

    def _begin(self, game: Game) -> Game:
        current.make_current(self.request, game)
        return game


@read_or_post
def play(request: Request) -> HttpResponse:
    if request.method == "GET" and (rules := rules_in_address(request)):
        return redirect(reverse("games:new_game", query=rules))
    asked = current.board_request(request, _Buttons(request).by_name())
    asked.carry_out()
    player = request.player
    context = play_context(
        player, asked.game, Board.of_game(asked.game, player, unseen=asked.unseen)
    )
    return asked.respond("games/play.html", "games/_play.html", context)


def play_context(player: Player, game: Game, board: Board) -> dict[str, object]:
    """What `games/play.html` needs beside the game."""
    board.plate_opens = "sheet"
    return {
        "board": board,
        "address": reverse("games:play"),
        "hint": None,
        "can_repeat": current.can_repeat(game, player),
        "next_rung": ladder.rung_after(game),
        "perfect_caveat": _perfect_caveat(game),
    }


def _perfect_caveat(game: Game) -> str:
    if game.computer != Player.Level.PERFECT or ai.perfect_is_exact(game.start):
        return ""
    if book.covers(game.start):
        return _("Perfect plays its deepest, but cannot prove it until its tables are built.")
    return _("Perfect plays its deepest, but cannot prove every move from this start.")


@require_POST
def resume(request: Request, key: str) -> HttpResponse:
    game = Game.objects.filter(key=key, kind__in=RESUMABLE).first()
    if game is None or not game.sides_of(request.player):
        raise Http404(_("That game is not one of yours."))
    with suppress(StaleError):
        current.make_current(request, game)
    return redirect("games:play")
