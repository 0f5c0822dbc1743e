from django.db import models


class Search(models.Model):
    """A long search that somebody waits for. However many ask for it, there is one."""

    key = models.CharField(primary_key=True, max_length=120)
    """Its task's name, and what it is about."""
    asker = models.CharField(max_length=32, db_index=True)
    """A hash of whoever asked first, until its period ends. It limits what one visitor queues."""
    urgency = models.SmallIntegerField()
    queued_at = models.DateTimeField()
    wanted_until = models.DateTimeField(db_index=True)
    """Each time that a page asks, this moves on. A search that nobody wants is not begun."""
    leased_until = models.DateTimeField(null=True, blank=True)
    """A worker moves this on as it searches. If it dies, the search is queued again."""
    answer = models.JSONField(null=True, blank=True)
    """For a task whose result has no table of its own."""

    def __str__(self) -> str:
        return self.key
