"""A player's open games by link, as lines in a list."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.utils.translation import gettext_lazy as _

from games.display import Role, Sentences, Voice
from games.engine import Side
from games.models import Game, Player

from .models import Match, Seat

_WITH: Sentences = {Role.FRIEND: _("With your friend"), Role.NAMED: _("With %(name)s")}
_HAS_BOTH = Q(game__south__isnull=False, game__north__isnull=False)
_IS_UNDER_WAY = Q(game__winner="")
_IS_OFFERED = _HAS_BOTH & ~Q(offered_by="")
"""An offer to someone who has left stands no more."""


def _what_waits_for(side: Side, is_own: Q) -> list[When]:
    is_asked = Q(
        take_back=Match.TakeBack.ASKED,
        take_back_by=side.other,
        take_back_version=F("game__version"),
    )
    is_to_move = _HAS_BOTH & _IS_UNDER_WAY & Q(game__position_text__endswith=side)
    new_result = Seat.objects.filter(match=OuterRef("pk"), side=side, has_new_result=True)
    return [
        When(is_own & is_asked, then=Value("take_back")),
        When(is_own & is_to_move, then=Value("move")),
        When(is_own & _IS_OFFERED & Q(offered_by=side.other), then=Value("challenge")),
        When(is_own & Q(Exists(new_result)), then=Value("result")),
    ]


def _own(player: Player) -> QuerySet[Match]:
    """Each has `waits`: what it holds for the player, or nothing."""
    as_south = _what_waits_for(Side.SOUTH, Q(game__south=player.pk))
    as_north = _what_waits_for(Side.NORTH, Q(game__north=player.pk))
    own = Match.objects.filter(game__in=Game.objects.played_by(player))
    return own.annotate(waits=Case(*as_south, *as_north, default=Value("")))


def waiting_for(player: Player) -> QuerySet[Match]:
    return _with_players(_own(player).filter(~Q(waits=""))).order_by("-pk")


def count_waiting_for(player: Player, besides: str = "") -> int:
    return _own(player).filter(~Q(waits="")).exclude(key=besides).count()


def invitations_of(player: Player) -> QuerySet[Match]:
    return _with_players(_own(player).filter(_IS_UNDER_WAY, game__north=None)).order_by("-pk")


def open_matches(player: Player) -> QuerySet[Match]:
    """Those that wait for the player come first, and then the newest."""
    matches = _own(player).filter(_IS_UNDER_WAY | _IS_OFFERED | ~Q(waits=""))
    return _with_players(matches).order_by(Case(When(waits="", then=1), default=0), "-pk")


def by_ids(player: Player, ids: Iterable[int]) -> QuerySet[Match]:
    return _with_players(_own(player).filter(pk__in=ids)).order_by("-pk")


def _with_players(matches: QuerySet[Match]) -> QuerySet[Match]:
    return matches.select_related("game__south", "game__north")


def friends_side(game: Game, player: Player) -> Side:
    return Side.NORTH if Side.SOUTH in game.sides_of(player) else Side.SOUTH


def title_for(game: Game, player: Player) -> str:
    """Name one of a player's games by who it is with."""
    return Voice.of_game(game, player).say(_WITH, friends_side(game, player))


@dataclass(frozen=True, slots=True)
class Line:
    """One of a player's matches."""

    match: Match
    waits: str
    own_name: str
    name: str
    friend: Player | None
    """None if nobody has joined yet, or they have left."""
    friends_side: Side

    @classmethod
    def all_of(cls, matches: Iterable[Match], player: Player) -> list[Self]:
        return [cls.of(match, player) for match in matches]

    @classmethod
    def of(cls, match: Match, player: Player) -> Self:
        side = friends_side(match.game, player)
        voice = Voice.of_game(match.game, player)
        return cls(
            match,
            waits=getattr(match, "waits", ""),
            own_name=voice.name(side.other),
            name=voice.name(side),
            friend=match.game.seated_at(side),
            friends_side=side,
        )

    @property
    def has_left(self) -> bool:
        return self.friend is None and self.match.game.is_finished
