"""Which game a player has on a day's board: their first try, or practice."""

from collections.abc import Collection, Iterable
from datetime import date
from typing import Any

from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.engine import Position, Side
from games.errors import RefusedError, StaleError
from games.models import Game, Kind, Player
from games.models.game import GameQuerySet
from games.players import limits
from games.players.visitors import locked_player
from games.playing import play
from games.playing.computer import FIXED_OPPONENT
from games.requests import Request

from . import clock, streaks
from .models import DailyBoard, FirstTry, Tally
from .streaks import DayPlayed

KINDS = (Kind.DAILY, Kind.PRACTICE)


def first_try(player: Player, day: date) -> FirstTry | None:
    return FirstTry.objects.of(player).select_related("board", "game").filter(board=day).first()


def left_unfinished(player: Player, besides: DailyBoard) -> FirstTry | None:
    """Return the latest first try of another day that can still be finished."""
    unfinished = FirstTry.objects.of(player).filter(score=None).exclude(board=besides)
    return unfinished.select_related("board").order_by("board").last()


def game_on(board: DailyBoard, player: Player, tried: FirstTry | None) -> Game:
    """Return an unfinished first try, else the latest practice, else what there is to show."""
    counted = tried.game if tried else None
    if not (counted or board.is_past or has_practised(board, player)):
        return _unsaved(board, Kind.DAILY)
    if counted and not counted.is_finished:
        return counted
    return _latest_practice(board, player) or counted or _unsaved(board, Kind.PRACTICE)


def has_practised(board: DailyBoard, player: Player) -> bool:
    """Whoever has, gets no first try by moving west to where it is still that day."""
    return bool(practised_on([board], player))


def practised_on(boards: Collection[DailyBoard], player: Player) -> set[date]:
    """Return the days of those of these boards on which a player has practised."""
    starts = [board.start_text for board in boards]
    games = Game.objects.played_by(player).filter(kind=Kind.PRACTICE, start_text__in=starts)
    # After a change of salt, an earlier day may have had the same start.
    return {
        board.day
        for start, began in games.values_list("start_text", "created_at")
        for board in boards
        if start == board.start_text and began >= clock.first_opens(board.day)
    }


def practised(player: Player, first: date, last: date) -> set[date]:
    """Return the days between two, and with them, on whose boards a player has practised."""
    starts = Game.objects.played_by(player).filter(kind=Kind.PRACTICE).begun().values("start_text")
    boards = DailyBoard.objects.filter(day__range=(first, last), start_text__in=starts)
    return set(boards.values_list("day", flat=True))


def boards_of(games: Iterable[Game]) -> dict[Game, DailyBoard]:
    """Find the board of each first try and practice game. Practice is known by its start alone."""
    daily = [game for game in games if game.kind in KINDS]
    tries = FirstTry.objects.filter(game__in=daily).select_related("board")
    by_game = {tried.game_id: tried.board for tried in tries}
    starts = {game.start_text for game in daily if game.pk not in by_game}
    boards = DailyBoard.objects.filter(start_text__in=starts).order_by("day")
    by_start = {board.start_text: board for board in boards}
    return {game: by_game.get(game.pk) or by_start[game.start_text] for game in daily}


def best_practice(board: DailyBoard, player: Player) -> int | None:
    ends = _practice(board, player).finished().values_list("position_text", flat=True)
    return max((Position.parse(end).store(Side.SOUTH) for end in ends), default=None)


def _practice(board: DailyBoard, player: Player) -> GameQuerySet:
    return Game.objects.played_by(player).filter(kind=Kind.PRACTICE, start_text=board.start_text)


def _latest_practice(board: DailyBoard, player: Player) -> Game | None:
    return _practice(board, player).last()


def store(request: Request, board: DailyBoard, game: Game, after: Game | None = None) -> None:
    """Store a first try, or the practice that comes `after` another, unless one has just been."""
    limits.NEW_GAMES.spend(limits.address_of(request))
    with locked_player(request) as player:
        is_first_try = game.kind == Kind.DAILY
        latest = first_try(player, board.day) if is_first_try else _latest_practice(board, player)
        if latest != after or (is_first_try and has_practised(board, player)):
            raise StaleError
        game.south = player
        play.begin(game)
        if is_first_try:
            zone = timezone.get_current_timezone_name()
            FirstTry.objects.create(board=board, player=player, game=game, zone=zone)


def practise(request: Request, board: DailyBoard, shown: Game) -> Game:
    if shown.kind == Kind.DAILY and not shown.is_finished:
        raise RefusedError(_("Your first try cannot be restarted. Finish it, then practise."))
    if not shown.sowings:
        return shown
    game = _unsaved(board, Kind.PRACTICE)
    store(request, board, game, after=shown if shown.kind == Kind.PRACTICE else None)
    return game


def record_score(game: Game, **signal: Any) -> None:
    # A merge may just have made this game practice, or given it to another player.
    if not (tried := FirstTry.objects.filter(game=game).first()):
        return
    score = game.position.store(Side.SOUTH)
    day = tried.board_id
    own = FirstTry.objects.filter(player=tried.player_id)
    # Of two days that end at once, the second must count the first in its streak.
    list(own.select_for_update().order_by("pk").values_list("pk"))
    own.filter(board=day).update(score=score)
    Tally.objects.bulk_create([Tally(board_id=day, score=score)], ignore_conflicts=True)
    Tally.objects.filter(board=day, score=score).update(players=F("players") + 1)
    count_streaks(own)


def count_streaks(tries: QuerySet[FirstTry]) -> None:
    """Number one player's finished days. A day finished late, or merged in, can join two runs."""
    finished = list(tries.exclude(score=None).values_list("board", "zone", "streak"))
    lengths = streaks.lengths(DayPlayed(day, zone) for day, zone, _stored in finished)
    for day, _zone, stored in finished:
        if lengths[day] != stored:
            tries.filter(board=day).update(streak=lengths[day])


def _unsaved(board: DailyBoard, kind: Kind) -> Game:
    computer = f"{FIXED_OPPONENT}{board.opponent_version}"
    return Game.starting_at(board.start, kind=kind, computer=computer)
