"""Who is in a tournament, who is present, and which game each is at."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from games.errors import StaleError
from games.players.locks import locking
from groups.models import Entrant, Group, Member, Pairing, Tournament

from .games import BETWEEN_LEGS

PRESENT_FOR = timedelta(seconds=75)
"""An open page says three times as often that it is there."""
_RENEWED_AFTER = timedelta(seconds=20)


def of(tournament: Tournament, member: Member) -> Entrant | None:
    """Return the place that is played in this member's browser."""
    return tournament.entrants.filter(device=member).select_related("member").first()


def at_play(member: Member) -> Entrant | None:
    """As `of`, for the unfinished tournament. It is one query, as a round sends everyone here."""
    places = Entrant.objects.filter(device=member.pk, tournament__finished_at=None)
    return places.select_related("tournament", "member").first()


def enter(tournament: Tournament, member: Member) -> None:
    with suppress(StaleError), locking(member.player_id):
        list(Group.objects.select_for_update().filter(pk=member.group_id))
        is_open = Tournament.objects.filter(pk=tournament.pk, finished_at=None).exists()
        is_member = Member.objects.filter(pk=member.pk).exists()
        if is_open and is_member and not of(tournament, member):
            Entrant.objects.create(tournament=tournament, member=member, device=member)


def note_presence(entrant: Entrant) -> None:
    if timezone.now() - entrant.seen_at > _RENEWED_AFTER:
        Entrant.objects.filter(pk=entrant.pk).update(seen_at=timezone.now())


def present(tournament: Tournament) -> QuerySet[Entrant]:
    here = tournament.entrants.filter(is_out=False, seen_at__gt=timezone.now() - PRESENT_FOR)
    return here.exclude(device=None).exclude(member=None).select_related("member", "device")


def set_out(entrant: Entrant, *, is_out: bool) -> None:
    """It holds from the next round."""
    Entrant.objects.filter(pk=entrant.pk).update(is_out=is_out)


@dataclass(frozen=True, slots=True)
class Seat:
    pairing: Pairing | None
    next_in: timedelta | None = None
    """Set while a first leg's result is on show."""


def seat_of(tournament: Tournament, entrant: Entrant | None) -> Seat:
    """Return the game that an entrant is at in this round, or else their last one of it."""
    if not entrant:
        return Seat(None)
    is_own = Q(south=entrant.pk) | Q(north=entrant.pk)
    own = Pairing.objects.filter(is_own, round=tournament.round)
    legs = list(own.select_related("game", "south__member", "north__member"))
    if len(legs) < 2 or not (first := legs[0].game) or not first.finished_at:
        return Seat(legs[0] if legs else None)
    wait = first.finished_at + BETWEEN_LEGS - timezone.now()
    return Seat(legs[0], wait) if wait > timedelta() and not legs[1].winner else Seat(legs[1])
