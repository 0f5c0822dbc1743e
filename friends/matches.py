"""Inviting, joining and playing again."""

from dataclasses import dataclass

from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from games import play
from games.display import Role, Sentences, Voice, seat_name
from games.engine import Position, Side
from games.models import Game, Kind, Player
from games.play import RefusedError, StaleError

from .models import Match

INVITATION_DAYS = 30
SEAT_TAKEN = gettext_lazy("Someone else has taken the seat. You can watch the game.")
_WITH: Sentences = {
    Role.FRIEND: gettext_lazy("With your friend"),
    Role.NAMED: gettext_lazy("With %(name)s"),
}


def with_players() -> QuerySet[Match]:
    return Match.objects.select_related("game__south", "game__north", "rematch")


def at_link(key: str) -> Match | None:
    return with_players().filter(key=key).first()


def version_at_link(key: str) -> int | None:
    return Match.objects.filter(key=key).values_list("game__version", flat=True).first()


def open_matches(player: Player) -> QuerySet[Match]:
    unfinished = Game.played_by(player).filter(winner="")
    return with_players().filter(game__in=unfinished).order_by("-pk")


@transaction.atomic
def invite(host: Player, start: Position) -> Match:
    game = Game.starting_at(start, kind=Kind.FRIEND, south=host)
    play.begin(game)
    return Match.objects.create(game=game)


def join(game: Game, guest: Player) -> None:
    """Take the free seat. The update is conditional, so of two who try at once, one gets it."""
    if guest.pk == game.south_id:
        raise RefusedError(_("This is your own invitation. Send the link to a friend."))
    if guest.pk != game.north_id:
        if not game.awaits_guest:
            raise RefusedError(str(SEAT_TAKEN))
        play.amend(game, north=guest)


def withdraw(game: Game) -> None:
    if not play.discard(Game.objects.filter(pk=game.pk, north=None, winner="")):
        raise StaleError


def can_rematch(match: Match) -> bool:
    game = match.game
    return game.is_finished and bool(game.south_id and game.north_id)


def rematch(match: Match) -> Match:
    """Return the next game, with the first move swapped. Whoever asks first creates it."""
    old = match.game
    if not old.is_finished:
        raise RefusedError(_("Finish this game first."))
    if not can_rematch(match):
        raise RefusedError(_("Your friend has left, so there can be no rematch."))
    if match.sequel:
        return match.sequel
    game = Game.starting_at(old.opening.swapped(), kind=old.kind, south=old.south, north=old.north)
    try:
        with transaction.atomic():
            play.amend(old)
            play.begin(game)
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
        unnamed = Role.FRIEND if you else seat_name(side)
        # The isolates keep a right-to-left name from reordering the sentence around it.
        names[side] = f"\u2068{player.nickname}\u2069" if player and player.nickname else unnamed
    return Voice(names, you)


def title_for(game: Game, player: Player) -> str:
    """Name one of a player's games by who it is with."""
    friend = Side.NORTH if Side.SOUTH in game.sides_of(player) else Side.SOUTH
    return voice_for(game, player).say(_WITH, friend)


@dataclass(frozen=True, slots=True)
class Summary:
    match: Match
    title: str
    is_your_turn: bool


def summaries(player: Player) -> list[Summary]:
    """List a player's open games, those that wait for them first."""
    found = []
    for match in open_matches(player):
        game, own = match.game, match.game.sides_of(player)
        is_your_turn = game.now.to_move in own and not game.awaits_guest
        found.append(Summary(match, title_for(game, player), is_your_turn))
    return sorted(found, key=lambda summary: not summary.is_your_turn)
