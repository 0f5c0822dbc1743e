from django.db import models


class Search(models.Model):
    """A long search that is still to be finished. However many ask for it, there is one.

    Its row goes when it ends. Its result is stored by its task, wherever such results belong.
    """

    key = models.CharField(primary_key=True, max_length=255)
    task = models.CharField(max_length=100)
    """The import path of a `games.searches.Task`."""
    arguments = models.JSONField()
    slices = models.PositiveIntegerField(default=0)
    """How many it has had."""
    worker = models.CharField(max_length=32, blank=True)
    leased_until = models.DateTimeField(null=True, blank=True)
    """That worker keeps moving this on. If it dies, another takes the search over."""

    def __str__(self) -> str:
        return self.key


class Wait(models.Model):
    """One visitor's wish for one search."""

    # With a constraint, asking would fail if a worker finished the search at the same moment.
    search = models.ForeignKey(Search, models.CASCADE, db_constraint=False, db_index=False)
    asker = models.CharField(max_length=32, db_index=True)
    urgency = models.PositiveIntegerField()
    place_in_line = models.DateTimeField()
    """The earliest is served next."""
    wanted_until = models.DateTimeField()
    """Each time that the visitor asks, this moves on. A search that nobody wants is stopped."""

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["search", "asker", "urgency"], name="one_wait")
        ]

    def __str__(self) -> str:
        return f"Wait for {self.search_id}"
