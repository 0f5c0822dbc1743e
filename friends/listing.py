"""A player's open games by link, as lines in a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db.models import ExpressionWrapper, Q, QuerySet
from django.db.models.fields import BooleanField
from django.utils.translation import gettext_lazy as _

from games.display import Role, Sentences, Voice
from games.engine import Side
from games.models import Game, Player

from .models import Match

_WITH: Sentences = {Role.FRIEND: _("With your friend"), Role.NAMED: _("With %(name)s")}
_IS_OPEN = Q(game__winner="") | ~Q(offered_by="")
_HAS_BOTH = Q(game__south__isnull=False, game__north__isnull=False)


def _open(player: Player) -> QuerySet[Match]:
    """Unfinished games and standing offers. An offer to someone who has left stands no more."""
    own = Match.objects.filter(_IS_OPEN, game__in=Game.objects.played_by(player))
    return own.filter(Q(game__winner="") | _HAS_BOTH)


def _awaits(player: Player) -> Q:
    def as_side(side: Side) -> Q:
        return Q(game__winner="", game__position_text__endswith=side) | Q(offered_by=side.other)

    south = Q(game__south=player.pk)
    north = Q(game__north=player.pk)
    return _HAS_BOTH & ((south & as_side(Side.SOUTH)) | (north & as_side(Side.NORTH)))


def open_matches(player: Player) -> QuerySet[Match]:
    """Those that wait for the player come first, and then the newest."""
    is_your_turn = ExpressionWrapper(_awaits(player), BooleanField())
    matches = _open(player).select_related("game").annotate(is_your_turn=is_your_turn)
    return matches.order_by("-is_your_turn", "-pk")


def count_waiting_for(player: Player, besides: str = "") -> int:
    return _open(player).filter(_awaits(player)).exclude(key=besides).count()


def title_for(game: Game, player: Player) -> str:
    """Name one of a player's games by who it is with."""
    friend = Side.NORTH if Side.SOUTH in game.sides_of(player) else Side.SOUTH
    return Voice.of_game(game, player).say(_WITH, friend)


@dataclass(frozen=True, slots=True)
class Summary:
    match: Match
    title: str
    is_your_turn: bool

    @classmethod
    def all_of(cls, matches: Iterable[Match], player: Player) -> list[Self]:
        return [cls.of(match, player) for match in matches]

    @classmethod
    def of(cls, match: Match, player: Player) -> Self:
        """Take one of `open_matches`."""
        return cls(match, title_for(match.game, player), vars(match)["is_your_turn"])
