from django.db import models
from django.utils import timezone

from games.models import OwnedQuerySet, Player

from .rating import Rating


class Attempt(models.Model):
    """A player's first attempt at a puzzle. It is stored when it is solved, missed or given up."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    puzzle = models.PositiveIntegerField()
    """Its id in the collection."""
    was_solved = models.BooleanField()
    """Never changes, as the rating is made of it."""
    is_missed = models.BooleanField()
    """Whether it is still to be solved from its start, with no wrong pit. Solved stays solved."""
    rating = models.FloatField()
    deviation = models.FloatField()
    """With `rating`, the player's after this attempt."""
    tried_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet["Attempt"].as_manager()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_attempt")
        ]

    def __str__(self) -> str:
        return f"Attempt at puzzle {self.puzzle}"

    @property
    def rated(self) -> Rating:
        return Rating(self.rating, self.deviation)
