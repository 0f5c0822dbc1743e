"""What must be true of the stored data, whatever has happened to the site."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from math import isclose

from django.db import connection
from django.db.models import ManyToOneRel, Q

from daily.models import FirstTry, Tally
from friends.models import Match, Removal
from friends.pairs import Pair
from games.engine import Ending, KalahError, Outcome, Side
from games.models import Game, Kind, Player
from groups.models import Group, Member
from puzzles import collection
from puzzles.models import Attempt
from puzzles.rating import Rating

_LINKS_TO_A_PLAYER = [
    link for link in Player._meta.get_fields(include_hidden=True) if isinstance(link, ManyToOneRel)
]


def faults(*, players_left: bool) -> list[str]:
    """Say what is wrong. If players were merged or deleted, a day's totals may exceed its tries."""
    games = Game.objects.in_bulk()
    tries = list(FirstTry.objects.order_by("board"))
    return [
        *(f"game {game}: {fault}" for game in games.values() for fault in _of_game(game)),
        *_of_players(games),
        *_of_first_tries(tries, games),
        *_of_totals(tries, players_left),
        *_of_matches(games),
        *_of_removals(),
        *_of_groups(),
        *_of_attempts(),
    ]


def damage() -> list[str]:
    """What SQLite finds wrong with its file. PostgreSQL's files are not ours to break."""
    if connection.vendor != "sqlite":
        return []
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA integrity_check")
        return [found for [found] in cursor.fetchall() if found != "ok"]


def _of_game(game: Game) -> Iterator[str]:
    try:
        reached = game.reached
    except KalahError:
        yield "cannot be replayed"
        return
    if reached != game.position:
        yield "does not replay to its position"
    outcome = game.history[-1].outcome if game.sowings else reached.outcome
    if game.resigned and not outcome:
        outcome = Outcome.resigned_by(Side(game.resigned))
    elif game.ending in (Ending.TIME, Ending.CALLED) and not outcome:
        outcome = game.outcome
    elif game.was_finished_early and reached.sure_winner and not outcome:
        outcome = Outcome(Ending.MAJORITY, reached.sure_winner)
    if game.outcome != outcome or bool(game.finished_at) != bool(outcome):
        yield "has the wrong outcome"
    if game.decided_version > game.version:
        yield "has a version that fell"
    if not (game.south_id or (game.north_id and game.is_finished)):
        yield "has lost its player"


def _of_players(games: dict[int, Game]) -> Iterator[str]:
    merged = []
    for player, current, into in Player.objects.values_list("pk", "current_game", "merged_into"):
        if into:
            merged.append(player)
        if current and games[current].south_id != player:
            yield "a player's current game is not theirs"
    for link in _LINKS_TO_A_PLAYER if merged else []:
        if link.field.model._default_manager.filter(**{f"{link.field.name}__in": merged}).exists():
            yield f"{link.field} points at a merged player"


def _of_first_tries(tries: list[FirstTry], games: dict[int, Game]) -> Iterator[str]:
    if {t.game_id for t in tries} != {pk for pk, game in games.items() if game.kind == Kind.DAILY}:
        yield "the first tries are not the daily games"
    finished = {(t.player_id, t.board_id) for t in tries if t.score is not None}
    for tried in tries:
        game = games[tried.game_id]
        streak = 0
        if tried.player_id != game.south_id:
            yield "a first try is of another player's game"
        if tried.score != (game.position.store(Side.SOUTH) if game.is_finished else None):
            yield "a first try's score is not its game's"
        while (tried.player_id, tried.board_id - timedelta(days=streak)) in finished:
            streak += 1
        if tried.streak != streak:
            yield f"a streak of {streak} is stored as {tried.streak}"


def _of_totals(tries: list[FirstTry], players_left: bool) -> Iterator[str]:
    scored = Counter((t.board_id, t.score) for t in tries if t.score is not None)
    totals = Counter({(t.board_id, t.score): t.players for t in Tally.objects.all()})
    if scored - totals or (totals - scored and not players_left):
        yield "a day's totals are not its first tries"


def _of_matches(games: dict[int, Game]) -> Iterator[str]:
    matches = Match.objects.in_bulk()
    by_link = {pk for pk, game in games.items() if game.kind == Kind.FRIEND}
    if {match.game_id for match in matches.values()} != by_link:
        yield "the links are not the friends' games"
    for match in matches.values():
        match.game = games[match.game_id]
        if match.offered_by and not match.game.is_finished:
            yield "a rematch is offered before the end"
    for match in matches.values():
        if last := matches.get(match.previous_id or 0):
            score = last.wins(Side.SOUTH), last.wins(Side.NORTH), last.tied
            if last.offered_by or score != (match.south_wins, match.north_wins, match.ties):
                yield "a rematch does not follow from its match"


def _of_removals() -> Iterator[str]:
    for removal in Removal.objects.all():
        matches = Pair(removal.player_id, removal.removed_id).matches
        if removal.player_id == removal.removed_id:
            yield "a player has removed themselves"
        elif matches.filter(Q(game__winner="") | ~Q(offered_by="")).exists():
            yield "something is open with a person who was removed"


def _of_groups() -> Iterator[str]:
    names = [
        (group, name.casefold()) for group, name in Member.objects.values_list("group", "name")
    ]
    if set(Group.objects.values_list("pk", flat=True)) != {group for group, _name in names}:
        yield "a group has no members"
    if len(set(names)) < len(names):
        yield "two members of a group have one name"


def _of_attempts() -> Iterator[str]:
    attempts = list(Attempt.objects.order_by("pk"))
    ratings: dict[object, Rating] = {}
    if len({(attempt.player_id, attempt.puzzle) for attempt in attempts}) < len(attempts):
        yield "a puzzle has two first attempts by one player"
    for attempt in attempts:
        before = ratings.get(attempt.player_id, Rating())
        puzzle = collection.by_id()[attempt.puzzle]
        ratings[attempt.player_id] = rated = before.after(puzzle.rating, attempt.was_solved)
        if not isclose(attempt.rating, rated.points):
            yield "a puzzle rating does not follow from its attempts"
