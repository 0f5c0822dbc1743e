"""Inviting, joining and playing again."""

from dataclasses import dataclass

from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet

from games import play
from games.display import Voice
from games.engine import Position, Side
from games.models import Game, Kind, Player, by_unique
from games.play import RefusedError, StaleError

from .models import Match

INVITATION_DAYS = 30
SEAT_TAKEN = "Someone else has taken the seat. You can watch the game."

_RELATED = ("game__south", "game__north", "rematch")
_VERSION = "SELECT version FROM games_game g JOIN friends_match m ON game_id = g.id AND m.key = %s"


def with_players() -> QuerySet[Match]:
    return Match.objects.select_related(*_RELATED)


def at_link(key: str) -> Match | None:
    return by_unique(Match, *_RELATED, key=key)


def version_at_link(key: str) -> int | None:
    """Every open page asks this each second, so it skips the ORM, as `by_unique` does."""
    with connection.cursor() as cursor:
        cursor.execute(_VERSION, [key])
        return int(row[0]) if (row := cursor.fetchone()) else None


def open_matches(player: Player) -> QuerySet[Match]:
    unfinished = Game.played_by(player).filter(winner="")
    return with_players().filter(game__in=unfinished).order_by("-pk")


@transaction.atomic
def invite(host: Player, start: Position) -> Match:
    game = Game.starting_at(start, kind=Kind.FRIEND, south=host)
    game.save()
    return Match.objects.create(game=game)


def join(game: Game, guest: Player) -> None:
    """Take the free seat. The update is conditional, so of two who try at once, one gets it."""
    if guest.pk == game.south_id:
        raise RefusedError("This is your own invitation. Send the link to a friend.")
    if guest.pk != game.north_id:
        if not game.awaits_guest:
            raise RefusedError(SEAT_TAKEN)
        play.amend(game, north=guest)


def can_rematch(match: Match) -> bool:
    game = match.game
    return game.is_finished and bool(game.south_id and game.north_id)


def rematch(match: Match) -> Match:
    """Return the next game, with the first move swapped. Whoever asks first creates it."""
    old = match.game
    if not old.is_finished:
        raise RefusedError("Finish this game first.")
    if not can_rematch(match):
        raise RefusedError("Your friend has left, so there can be no rematch.")
    if match.sequel:
        return match.sequel
    game = Game.starting_at(old.opening.swapped(), kind=old.kind, south=old.south, north=old.north)
    try:
        with transaction.atomic():
            play.amend(old)
            game.save()
            return Match.objects.create(
                game=game,
                previous=match,
                south_wins=match.wins(Side.SOUTH),
                north_wins=match.wins(Side.NORTH),
                ties=match.tied,
            )
    except (IntegrityError, StaleError):
        return Match.objects.get(previous=match)


def voice_for(game: Game, viewer: Player) -> Voice:
    own = game.sides_of(viewer)
    you = own.pop() if len(own) == 1 else None
    names = {}
    for side, player in ((Side.SOUTH, game.south), (Side.NORTH, game.north)):
        unnamed = "Your friend" if you else side.name.title()
        # The isolates keep a right-to-left name from reordering the sentence around it.
        names[side] = f"\u2068{player.nickname}\u2069" if player and player.nickname else unnamed
    return Voice(names, you)


@dataclass(frozen=True, slots=True)
class Summary:
    match: Match
    friend: str
    is_your_turn: bool


def summaries(player: Player) -> list[Summary]:
    """List a player's open games, those that wait for them first."""
    found = []
    for match in open_matches(player):
        game, own = match.game, match.game.sides_of(player)
        friend = voice_for(game, player).within(Side.NORTH if Side.SOUTH in own else Side.SOUTH)
        found.append(Summary(match, friend, game.now.to_move in own and not game.awaits_guest))
    return sorted(found, key=lambda summary: not summary.is_your_turn)
