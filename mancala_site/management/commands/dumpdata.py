from typing import Any

from django.core.management.commands import dumpdata

from games.players.periods import NEVER_SAVED


class Command(dumpdata.Command):
    """Django's own, without the hashes of addresses."""

    def handle(self, *app_labels: str, **options: Any) -> None:
        options["exclude"] = [*options["exclude"], *(model._meta.label for model in NEVER_SAVED)]
        super().handle(*app_labels, **options)
