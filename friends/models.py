from django.db import models
from django.urls import reverse

from games.engine import Side
from games.models import Game, new_key


class Match(models.Model):
    """A game by link. Whoever invited sits South, in every rematch too."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """The link. It is not the game's key, so a review's link lets nobody in."""
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    offered_by = models.CharField(max_length=1, blank=True, default="", db_default="")
    """The side whose offer of a rematch stands."""
    declined_by = models.CharField(max_length=1, blank=True, default="", db_default="")
    # The running score before this game.
    south_wins = models.PositiveIntegerField(default=0)
    north_wins = models.PositiveIntegerField(default=0)
    ties = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return f"Match {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("friends:match", args=[self.key])

    @property
    def sequel(self) -> "Match | None":
        return getattr(self, "rematch", None)

    def wins(self, side: Side) -> int:
        earlier = self.south_wins if side is Side.SOUTH else self.north_wins
        return earlier + 1 if self.game.winner == side else earlier

    @property
    def tied(self) -> int:
        return self.ties + 1 if self.game.winner == Game.TIE else self.ties
