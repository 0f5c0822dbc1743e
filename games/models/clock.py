from datetime import datetime, timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine import Side

from .game import Game


class TimeControl(models.TextChoices):
    """Minutes for each player, and the seconds that each sowing adds."""

    QUICK = "2+3", _("2 minutes, and 3 seconds a move")
    KIND = "3+5", _("3 minutes, and 5 seconds a move")
    CALM = "5+10", _("5 minutes, and 10 seconds a move")
    LONG = "15+5", _("15 minutes, and 5 seconds a move")

    @property
    def allowance(self) -> timedelta:
        return timedelta(minutes=int(self.partition("+")[0]))

    @property
    def increment(self) -> timedelta:
        return timedelta(seconds=int(self.partition("+")[2]))


class Clock(models.Model):
    """Only `games.playing.clocks` changes one, and only while its game's row is locked."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    control = models.CharField(max_length=10, choices=TimeControl)
    south_left = models.DurationField()
    north_left = models.DurationField()
    """What each side had when the clock last stopped or started."""
    side = models.CharField(max_length=1)
    """Whose time it counts."""
    sowings = models.PositiveIntegerField(default=0)
    """How many it has taken into account."""
    runs_from = models.DateTimeField(null=True, blank=True)
    """None while it stands. It lies ahead while seeds are still travelling."""
    falls_at = models.DateTimeField(null=True, blank=True, db_index=True)
    checked_at = models.DateTimeField(default=timezone.now)
    """When a server last showed that it was there, while this ran."""

    def __str__(self) -> str:
        return f"Clock {self.pk}"

    def left(self, side: Side, at: datetime) -> timedelta:
        had = self.south_left if side is Side.SOUTH else self.north_left
        used = at - self.runs_from if self.runs_from and side == self.side else timedelta()
        return max(had - max(used, timedelta()), timedelta())

    def add(self, side: Side, time: timedelta) -> None:
        if side is Side.SOUTH:
            self.south_left += time
        else:
            self.north_left += time

    def start(self, at: datetime) -> None:
        self.runs_from = at
        self.falls_at = at + self.left(Side(self.side), at)
        self.checked_at = timezone.now()

    def stop(self, at: datetime) -> None:
        self.south_left = self.left(Side.SOUTH, at)
        self.north_left = self.left(Side.NORTH, at)
        self.runs_from = self.falls_at = None
