import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import date, timedelta
from typing import Any, TypeVar

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.db.models import Model, QuerySet
from django.utils import timezone

from account.personal_data import erase
from analysis.models import StoredAnalysis
from daily.models import Proof
from friends import reactions
from friends.matches import INVITATION_DAYS
from games import live, searches
from games.errors import StaleError
from games.models import Game, Kind, Player
from games.players import periods
from games.players.locks import locking
from games.playing import play
from groups import codes
from groups.tournaments import personal_data as tournaments

Row = TypeVar("Row", bound=Model)

MOST_RESULTS = 250_000
"""Of stored analyses, and of daily proofs. Any that is wanted again is searched again."""
_BATCH = 500
_LONGEST_PAUSE_SECONDS = 0.2


class Command(BaseCommand):
    help = "Remove what is no longer kept, as `serve` does daily. A day's results never change."

    def handle(self, **options: Any) -> None:
        now = timezone.now()
        kept = timedelta(days=settings.KEEP_DAYS)

        visitors = _erase_visitors(last_seen_before=timezone.localdate() - kept)

        unused = Game.objects.filter(kind=Kind.FRIEND, north=None, winner="")
        old = unused.filter(created_at__lt=now - timedelta(days=INVITATION_DAYS))
        invitations = sum(play.discard(batch) for batch in _in_batches(old))

        for results in (StoredAnalysis.objects.all(), Proof.objects.all()):
            _delete(results.filter(created_at__lt=now - kept))
            _delete_all_but_the_newest(results)
        _delete(reactions.spent())
        tournaments.tidy(kept_since=now - kept)
        codes.forget_expired()
        searches.forget_unwanted()
        live.forget_old_changes()
        periods.forget_ended_periods()
        call_command("clearsessions")
        self.stdout.write(f"Removed: visitors {visitors}, unused invitations {invitations}.")


def _erase_visitors(last_seen_before: date) -> int:
    away = Player.objects.filter(last_seen__lt=last_seen_before)
    erased = 0
    # With `merged_into=None` in the query, SQLite would use that index, and read every player.
    for key, merged_into in list(away.values_list("pk", "merged_into")):
        if merged_into:
            continue  # They go with the player whom they became.
        with _giving_way(), suppress(StaleError), locking(key):
            # They may just have come back, or had another device's games restored to them.
            if player := away.filter(pk=key).first():
                erase(player)
                erased += 1
    return erased


def _delete(rows: QuerySet[Any]) -> None:
    for batch in _in_batches(rows):
        batch.delete()


def _in_batches(rows: QuerySet[Row]) -> Iterator[QuerySet[Row]]:
    """Split a query. Each part keeps the conditions, as a row may change before its turn."""
    keys = list(rows.values_list("pk", flat=True))
    for start in range(0, len(keys), _BATCH):
        with _giving_way():
            yield rows.filter(pk__in=keys[start : start + _BATCH])


@contextmanager
def _giving_way() -> Iterator[None]:
    """Rest for as long as a step took. SQLite has no queue, so a sowing needs a gap to write in."""
    began = time.monotonic()
    yield
    time.sleep(min(time.monotonic() - began, _LONGEST_PAUSE_SECONDS))


def _delete_all_but_the_newest(results: QuerySet[Any]) -> None:
    newest_first = results.order_by("-created_at").values_list("created_at", flat=True)
    if first_too_many := newest_first[MOST_RESULTS:].first():
        _delete(results.filter(created_at__lte=first_too_many))
