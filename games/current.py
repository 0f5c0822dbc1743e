"""The visitor's current game: the one at `/`."""

from collections.abc import Mapping
from functools import partial

from django.http import HttpRequest
from django.utils.translation import gettext as _

from . import limits, play
from .engine import Position, Rules, Side
from .models import Game, Kind, Player
from .play import RefusedError, StaleError
from .responses import HtmxRequest
from .turns import Action, Turn
from .variants import Variant
from .visitors import get_player, held_player

KINDS = (Kind.COMPUTER, Kind.SHARED, Kind.POSITION)
_WITH_HELP = {"allows_undo": True, "allows_hints": True}


def current_of(player: Player) -> Game | None:
    """Read the current game. Another tab may just have deleted it, if it was not yet begun."""
    try:
        return player.current_game
    except Game.DoesNotExist:
        return None


def game_of(player: Player) -> Game:
    return current_of(player) or next_game(player)


def turn_at(request: HtmxRequest, actions: Mapping[str, Action]) -> Turn:
    def find() -> Game:
        return game_of(get_player(request))

    return Turn(request, find(), find, partial(make_current, request), actions)


def next_game(player: Player, variant: Variant | None = None, draw: str = "") -> Game:
    """Return an unsaved game as the player's settings ask for it, or in another variant.

    Without a `draw`, a shuffled row is the same until the player has another current game.
    """
    variant = variant or Variant.chosen_by(player)
    first, draw = _first_side(player, variant), draw or f"{player.pk} {player.current_game_id}"
    if player.opponent == Player.Opponent.SHARED:
        names = {"south_nickname": player.south_name, "north_nickname": player.north_name}
        return variant.game(first, draw, kind=Kind.SHARED, allows_undo=True, **names)
    return variant.game(first, draw, kind=Kind.COMPUTER, computer=player.level, **_WITH_HELP)


def game_after(old: Game, player: Player) -> Game:
    """Keep a game's rules, seeds and kind of start, unless Settings were saved while it went on."""
    is_kept = old.kind != Kind.POSITION and player.saved_during != old.key
    return next_game(player, Variant.of_game(old) if is_kept else None)


def _first_side(player: Player, variant: Variant) -> Side:
    is_asked_apart = variant.rules is Rules.AVALANCHE and player.opponent != Player.Opponent.SHARED
    wanted = player.avalanche_first if is_asked_apart else player.first
    if wanted == Player.First.ALTERNATE and (last := current_of(player)):
        played = last.is_finished or last.is_under_way
        return last.opening.to_move.other if played else last.opening.to_move
    return Side.NORTH if wanted == Player.First.OPPONENT else Side.SOUTH


def against_computer(start: Position, level: str, kind: Kind) -> Game:
    return Game.starting_at(start, kind=kind, computer=level, **_WITH_HELP)


def taken_back(game: Game) -> Game:
    """Return an unsaved copy of a finished game, as it stood at its player's last choice."""
    if not (game.is_finished and game.computer) or (kept := game.last_choice) is None:
        raise RefusedError(_("There is no move to take back."))
    copy = against_computer(game.opening, game.computer, Kind(game.kind))
    copy.sowings, copy.position = game.sowings[:kept], str(game.history[kept].before)
    copy.shuffle, copy.used_undo, copy.used_hints = game.shuffle, True, game.used_hints
    return copy


def make_current(request: HttpRequest, game: Game) -> None:
    """Store a game if it is new, and put it at `/`. The one it replaces is put aside."""
    if game.pk is None:
        limits.NEW_GAMES.spend(limits.address_of(request))
    with held_player(request) as player:
        before = current_of(player)
        if game.pk is None:
            game.south, game.north = player, None if game.computer else player
            play.begin(game)
        # Of two requests that replace the same game, only one may succeed.
        unchanged = Player.objects.filter(pk=player.pk, current_game=player.current_game_id)
        if not unchanged.update(current_game=game):
            raise StaleError
        if before and before != game:
            play.put_aside(before)
    player.current_game = game
