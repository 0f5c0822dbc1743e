"""Two people who have played each other. No row says that they are friends: their games do."""

from dataclasses import dataclass
from typing import Self
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from games.engine import Side
from games.models import Game, Player

from .models import Match, Removal


@dataclass(frozen=True, slots=True)
class Score:
    """In whole games, for one of the two."""

    wins: int
    losses: int
    ties: int


def score_counts(player_id: UUID) -> dict[str, Count]:
    """Return the aggregates that make a `Score` of some matches."""
    south = Q(game__south=player_id)
    north = Q(game__north=player_id)
    south_won = Q(game__winner=Side.SOUTH)
    north_won = Q(game__winner=Side.NORTH)
    return {
        "won": Count("pk", filter=(south & south_won) | (north & north_won)),
        "lost": Count("pk", filter=(south & north_won) | (north & south_won)),
        "drawn": Count("pk", filter=Q(game__winner=Game.TIE)),
    }


@dataclass(frozen=True, slots=True)
class Pair:
    """A player, and someone whom they have played."""

    own: UUID
    friend: UUID

    @classmethod
    def in_game(cls, game: Game, player: Player) -> Self | None:
        """There is none for a watcher, beside an empty seat, or for someone who has both seats."""
        south, north = game.south_id, game.north_id
        if not (south and north) or south == north or player.pk not in (south, north):
            return None
        return cls(south, north) if player.pk == south else cls(north, south)

    @property
    def matches(self) -> QuerySet[Match]:
        as_host = Q(game__south=self.own, game__north=self.friend)
        as_guest = Q(game__south=self.friend, game__north=self.own)
        return Match.objects.filter(as_host | as_guest)

    @property
    def is_parted(self) -> bool:
        """Whether either has removed the other."""
        both = [self.own, self.friend]
        return Removal.objects.filter(player__in=both, removed__in=both).exists()

    def latest(self) -> Match | None:
        """There is none if one of the two has just been merged or deleted."""
        return self.matches.select_related("game").order_by("pk").last()

    def score(self) -> Score:
        counts = self.matches.aggregate(**score_counts(self.own))
        return Score(counts["won"], counts["lost"], counts["drawn"])


def later_match(match: Match, viewer: Player) -> Match | None:
    """Return where a finished match's two have got to since, as far as the viewer may know.

    A watcher was given one link, and so follows only its rematches.
    """
    game = match.game
    if not game.finished_at:
        return None
    if (pair := Pair.in_game(game, viewer)) and (latest := pair.latest()):
        is_later = latest.pk > match.pk and latest.game.created_at >= game.finished_at
        if is_later:
            return latest
    if not match.sequel:
        return None
    same_seats = Match.objects.filter(game__south=game.south_id, game__north=game.north_id)
    sequels = dict(same_seats.filter(pk__gt=match.pk).values_list("previous", "pk"))
    last = match.sequel.pk
    while last in sequels:
        last = sequels[last]
    return Match.objects.filter(pk=last).first()
