from django.db import models
from django.utils import timezone

from games.models import OwnedQuerySet, Player


class RestoreCode(models.Model):
    """The hash of a code. A player whom an earlier release merged with another may have two."""

    digest = models.CharField(primary_key=True, max_length=64)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet["RestoreCode"].as_manager()

    def __str__(self) -> str:
        return f"Restore code of {self.created_at:%Y-%m-%d}"
