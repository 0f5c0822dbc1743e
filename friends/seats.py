"""Who is looking at a match now, and who has yet to see its result.

A page that is in view says so twice a minute, and says when it is hidden or closed.
"""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.engine import Side
from games.errors import StaleError
from games.live import topics
from games.models import Game, Player
from games.players.locks import locking

from .models import Match, Seat

LOOK_LASTS = timedelta(seconds=45)
"""Without word from its page for so long, a player counts as away."""
_RENEWED_AFTER = timedelta(seconds=15)


def of(match: Match, side: Side) -> Seat:
    return Seat.objects.filter(match=match, side=side).first() or Seat(match=match, side=side)


def of_player(player_id: UUID) -> QuerySet[Seat]:
    as_south = Q(side=Side.SOUTH, match__game__south=player_id)
    as_north = Q(side=Side.NORTH, match__game__north=player_id)
    return Seat.objects.filter(as_south | as_north)


def looks_until(seat: Seat) -> datetime | None:
    """Return when this player will count as away, if they are looking now."""
    return seat.looked_at + LOOK_LASTS if seat.page and seat.looked_at and is_near(seat) else None


def is_near(seat: Seat) -> bool:
    """Whether this player has looked just now, even if they have since turned away."""
    return bool(seat.looked_at and timezone.now() < seat.looked_at + LOOK_LASTS)


def look(match: Match, player: Player, page: str) -> None:
    """Note that a player has the match in view, as it was read."""
    if match.game.awaits_guest:
        return
    for side in match.game.sides_of(player):
        seat = of(match, side)
        if seat.has_new_result:
            see_result(match, player)
        is_fresh = seat.looked_at and timezone.now() < seat.looked_at + _RENEWED_AFTER
        if not (is_fresh and seat.page == page):
            # The lock keeps the match from being deleted with its last player.
            with suppress(StaleError), locking(player.pk):
                _renew(match, seat, page)


def _renew(match: Match, seat: Seat, page: str) -> None:
    Seat.objects.bulk_create(
        [Seat(match=match, side=seat.side, looked_at=timezone.now(), page=page)],
        update_conflicts=True,
        unique_fields=["match", "side"],
        update_fields=["looked_at", "page"],
    )
    if not looks_until(seat):
        topics.announce_to_players(match.game, topics.of_company)


@transaction.atomic
def look_away(match: Match, player: Player, page: str) -> None:
    """After a reload this may come later than the new page's look, and then changes nothing."""
    own = Seat.objects.filter(match=match, side__in=match.game.sides_of(player), page=page)
    if own.update(page="", looked_at=timezone.now()):
        topics.announce_to_players(match.game, topics.of_company)


def note_result(game: Game, **signal: Any) -> None:
    match = Match.objects.get(game=game)
    Seat.objects.bulk_create(
        [Seat(match=match, side=side, has_new_result=True) for side in Side],
        update_conflicts=True,
        unique_fields=["match", "side"],
        update_fields=["has_new_result"],
    )


def has_new_result(match: Match, player: Player) -> bool:
    return _with_new_result(match, player).exists()


@transaction.atomic
def see_result(match: Match, player: Player) -> None:
    """The game may have ended since it was read, and then its result is still new."""
    if match.game.is_finished and _with_new_result(match, player).update(has_new_result=False):
        topics.announce_to_players(match.game, topics.of_friends)


def _with_new_result(match: Match, player: Player) -> QuerySet[Seat]:
    return Seat.objects.filter(
        match=match, side__in=match.game.sides_of(player), has_new_result=True
    )
