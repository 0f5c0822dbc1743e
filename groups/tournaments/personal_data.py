"""Tournaments' part in the export, and in `prune`."""

from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.utils import timezone

from games.errors import StaleError
from groups.models import Entrant, Member, Tournament

from . import keeping
from .results import Results

_LEFT_OPEN_FOR = timedelta(days=30)


def export(member: Member) -> list[dict[str, Any]]:
    exported = []
    for entrant in Entrant.objects.filter(member=member).select_related("tournament"):
        tournament = entrant.tournament
        line = Results(tournament).line_of(entrant)
        exported.append(
            {
                "number": tournament.number,
                "created_at": tournament.created_at,
                "last_seen_at": entrant.seen_at,
                "place": line and line.place,
                "points_by_round": line.by_round if line else [],
            }
        )
    return exported


def tidy(kept_since: datetime) -> None:
    """Finish what has been abandoned, and delete results that are no longer kept."""
    unfinished = Tournament.objects.filter(finished_at=None).select_related("group")
    for tournament in unfinished.filter(created_at__lt=timezone.now() - _LEFT_OPEN_FOR):
        with suppress(StaleError, Tournament.DoesNotExist):
            keeping.finish(tournament)
    Tournament.objects.filter(finished_at__lt=kept_since).delete()
