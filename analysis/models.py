from django.db import models
from django.utils import timezone

from games.models import Game


class StoredAnalysis(models.Model):
    """What a search found. To the solver, stores and seats do not matter."""

    rows = models.CharField(primary_key=True, max_length=50)
    """The position with empty stores and South to move, after any rules but Classic.

    For Oware, to which the stores and the way there do matter, it is a hash of all that.
    """
    found = models.JSONField()
    table_seeds = models.PositiveSmallIntegerField()
    budget = models.PositiveIntegerField(default=0, db_default=0)
    """An estimate is made again if a worker now has larger tables, or would spend more nodes."""
    is_thorough = models.BooleanField()
    """False if made for a review, which spends little on the pits that nobody sowed."""
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return self.rows


class Grades(models.Model):
    """How one side played in a reviewed game. Derived, so that My games need not grade it again."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    side = models.CharField(max_length=1)
    moves = models.PositiveSmallIntegerField()
    """Those with a choice of pits, and a proven grade."""
    best = models.PositiveSmallIntegerField()
    faults = models.JSONField(default=list)
    """The kind of each costly move that has a reason."""

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "side"], name="one_grading")]

    def __str__(self) -> str:
        return f"{self.best} of {self.moves}"

    @property
    def percent(self) -> int:
        return round(100 * self.best / self.moves)
