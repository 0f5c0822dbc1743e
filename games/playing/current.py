"""The visitor's current game: the one at `/`."""

from collections.abc import Mapping
from functools import partial

from django.utils.translation import gettext as _

from games.choosing.ladder import nearest_level
from games.choosing.variants import Variant
from games.engine import Position, Rules, Side
from games.errors import RefusedError, StaleError
from games.models import Game, Kind, Player
from games.players import limits
from games.players.visitors import locked_player
from games.requests import Request

from . import play
from .board_request import Action, BoardRequest


def current_of(player: Player) -> Game | None:
    """Read the current game. Another tab may just have deleted it, if it was not yet begun."""
    try:
        return player.current_game
    except Game.DoesNotExist:
        return None


def game_of(player: Player) -> Game:
    return current_of(player) or next_game(player)


def board_request(request: Request, actions: Mapping[str, Action]) -> BoardRequest:
    def find() -> Game:
        return game_of(request.player)

    return BoardRequest(request, find(), find, partial(make_current, request), actions)


def next_game(player: Player, random_seed: str = "") -> Game:
    """Return an unsaved game as the player's settings ask for it."""
    variant = Variant.chosen_by(player)
    is_shared = player.opponent == Player.Opponent.SHARED
    who_starts = _who_starts(player, variant.rules, is_shared)
    last = current_of(player)
    if who_starts == Player.First.ALTERNATE and last:
        first = _next_to_start(last)
    else:
        first = Side.NORTH if who_starts == Player.First.OPPONENT else Side.SOUTH
    random_seed = random_seed or _random_seed_for(player)
    if is_shared:
        return _shared_game(variant, first, random_seed, player.south_name, player.north_name)
    level = nearest_level(player.level, variant.rules)
    return variant.game(first, random_seed, kind=Kind.COMPUTER, computer=level)


def can_repeat(old: Game, player: Player) -> bool:
    """Settings that were saved for the next game are not put off by Play again."""
    return player.saved_during != old.key


def game_after(old: Game, player: Player, level: str = "") -> Game:
    """Return the same game again, unsaved: its opponent or this `level`, its rules and its seeds.

    A shuffled row is drawn anew, and the other side starts if the players take turns to.
    """
    if not can_repeat(old, player):
        return next_game(player)
    if old.kind == Kind.POSITION:
        return against_computer(old.start, old.computer, Kind.POSITION)
    variant = Variant.of_game(old)
    is_shared = old.kind == Kind.SHARED
    first = old.start.to_move
    if _who_starts(player, variant.rules, is_shared) == Player.First.ALTERNATE:
        first = _next_to_start(old)
    random_seed = _random_seed_for(player)
    if is_shared:
        return _shared_game(variant, first, random_seed, old.south_nickname, old.north_nickname)
    computer = level or old.computer
    return variant.game(first, random_seed, kind=Kind.COMPUTER, computer=computer)


def _random_seed_for(player: Player) -> str:
    """A shuffled row stays the same until the player has another current game."""
    return f"{player.pk} {player.current_game_id}"


def _who_starts(player: Player, rules: Rules, is_shared: bool) -> str:
    has_own_setting = rules.rule_set.first_turn_can_decide and not is_shared
    return player.avalanche_first if has_own_setting else player.first


def _next_to_start(last: Game) -> Side:
    was_played = last.is_finished or last.is_under_way
    return last.start.to_move.other if was_played else last.start.to_move


def _shared_game(variant: Variant, first: Side, random_seed: str, south: str, north: str) -> Game:
    names = {"south_nickname": south, "north_nickname": north}
    return variant.game(first, random_seed, kind=Kind.SHARED, **names)


def against_computer(start: Position, level: str, kind: Kind) -> Game:
    return Game.starting_at(start, kind=kind, computer=nearest_level(level, start.rules))


def taken_back(game: Game) -> Game:
    """Return an unsaved copy of a finished game, as it stood at its player's last choice."""
    if not (game.is_finished and game.computer) or (kept := game.last_real_choice) is None:
        raise RefusedError(_("There is no move to take back."))
    copy = against_computer(game.start, game.computer, Kind(game.kind))
    copy.sowings = game.sowings[:kept]
    copy.position_text = str(game.history[kept].before)
    copy.shuffle = game.shuffle
    copy.used_undo = True
    copy.used_hints = game.used_hints
    return copy


def make_current(request: Request, game: Game) -> None:
    """Store a game if it is new, and put it at `/`. The one it replaces is put aside."""
    if game.pk is None:
        limits.NEW_GAMES.spend(limits.address_of(request))
    with locked_player(request) as player:
        before = current_of(player)
        if game.pk is None:
            game.south = player
            game.north = None if game.computer else player
            play.begin(game)
        # Of two requests that replace the same game, only one may succeed.
        unchanged = Player.objects.filter(pk=player.pk, current_game=player.current_game_id)
        if not unchanged.update(current_game=game):
            raise StaleError
        if before and before != game:
            play.put_aside(before)
    player.current_game = game
