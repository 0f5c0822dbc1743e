from django.db import models
from django.utils import timezone


class Change(models.Model):
    """News for open pages, kept for a minute so that every web process can pass it on."""

    topic = models.CharField(max_length=50)
    about = models.CharField(max_length=50, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Change {self.pk}"
