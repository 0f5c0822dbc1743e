from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, call_command
from django.utils import timezone
from django_tasks_db.models import DBTaskResult

from account.personal_data import erase
from analysis.models import StoredAnalysis
from daily.models import Proof
from friends.matches import INVITATION_DAYS
from games import play
from games.locks import holding
from games.models import Allowance, Game, Kind, Player, Search
from games.play import StaleError


class Command(BaseCommand):
    help = "Remove what is no longer kept. A day's results never change."

    def handle(self, **options: Any) -> None:
        now, kept = timezone.now(), timedelta(days=settings.KEEP_DAYS)
        gone = Player.objects.filter(last_seen__lt=timezone.localdate() - kept, merged_into=None)
        visitors = 0
        # One short transaction each, so that the site can go on writing meanwhile.
        while player := gone.order_by("last_seen").first():
            with suppress(StaleError), holding(player.pk):
                # They may just have come back, or had another device's games restored to them.
                if gone.filter(pk=player.pk).exists():
                    erase(player)
                    visitors += 1

        unused = Game.objects.filter(kind=Kind.FRIEND, north=None, winner="")
        old = unused.filter(created_at__lt=now - timedelta(days=INVITATION_DAYS))
        invitations = play.discard(old)

        StoredAnalysis.objects.filter(created_at__lt=now - kept).delete()
        Proof.objects.filter(created_at__lt=now - kept).delete()
        Allowance.objects.filter(expires_at__lt=now).delete()
        yesterday = now - timedelta(days=1)
        Search.objects.filter(wanted_until__lt=yesterday).delete()
        # Not `prune_db_task_results`, which leaves those whose worker was killed.
        DBTaskResult.objects.filter(enqueued_at__lt=yesterday).delete()
        call_command("clearsessions")
        self.stdout.write(f"Removed: visitors {visitors}, unused invitations {invitations}.")
