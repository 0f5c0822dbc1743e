from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Side
from games.models import Game, Player, new_key


class Match(models.Model):
    """A game by link. Whoever invited sits South, in every rematch too."""

    class TakeBack(models.TextChoices):
        ASKED = "asked"
        DECLINED = "declined"
        GRANTED = "granted"

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """The link. It is not the game's key, so a review's link lets nobody in."""
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    previous = models.OneToOneField(
        "self", models.SET_NULL, null=True, blank=True, related_name="rematch"
    )
    offered_by = models.CharField(max_length=1, blank=True, default="", db_default="")
    """The side whose offer of a rematch stands."""
    declined_by = models.CharField(max_length=1, blank=True, default="", db_default="")
    take_back = models.CharField(
        max_length=10, choices=TakeBack, blank=True, default="", db_default=""
    )
    take_back_by = models.CharField(max_length=1, blank=True, default="", db_default="")
    take_back_version = models.PositiveIntegerField(default=0, db_default=0)
    """What became of the last request holds only while the game has this version."""
    left_with = models.BigIntegerField(null=True, blank=True)
    """Once a player has deleted their data, a number that all of this pair's matches share."""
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


class Seat(models.Model):
    """What one side of a match has seen of it. A missing row means that there is nothing to say."""

    match = models.ForeignKey(Match, models.CASCADE)
    side = models.CharField(max_length=1)
    looked_at = models.DateTimeField(null=True, blank=True)
    page = models.CharField(max_length=32, blank=True)
    """The random key of the page that has the board in view, until it says that it is hidden."""
    has_new_result = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["match", "side"], name="one_seat_a_side")]

    def __str__(self) -> str:
        return f"Seat {self.pk}"


class Reaction(models.Model):
    """It belongs to two people and not to a game, so it is shown at whichever board comes next."""

    class Words(models.TextChoices):
        HELLO = "hello", _("Hello!")
        GOOD_LUCK = "good_luck", _("Good luck!")
        WELL_PLAYED = "well_played", _("Well played!")
        OOPS = "oops", _("Oops!")
        THANKS = "thanks", _("Thank you!")
        GOOD_GAME = "good_game", _("Good game!")

    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    reader = models.ForeignKey(Player, models.CASCADE, related_name="+")
    words = models.CharField(max_length=12, choices=Words)
    sent_at = models.DateTimeField(default=timezone.now)
    seen_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Reaction {self.pk}"


class Removal(models.Model):
    """Someone whom a player has taken off their list, and who cannot reach them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    removed = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "removed"], name="removed_once")]

    def __str__(self) -> str:
        return f"Removal {self.pk}"
