from datetime import date
from typing import Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext

from games.ai.levels.daily_opponent import LATEST_VERSION
from games.engine import Position
from games.models import Game, OwnedQuerySet, Player

from . import boards, clock


class DailyBoard(models.Model):
    """A day's board, stored when first served, so that nothing can change it afterwards."""

    day = models.DateField(primary_key=True)
    start_text = models.CharField(max_length=50)
    opponent_version = models.PositiveSmallIntegerField()

    best = models.PositiveSmallIntegerField(null=True, blank=True)
    best_line = models.TextField(blank=True)
    level_scores = models.JSONField(default=dict, blank=True)
    """What each level stores from the player's seat."""

    def __str__(self) -> str:
        return gettext("Daily Board #%(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("daily:board", args=[self.day.isoformat()])

    @classmethod
    def drawn_for(cls, day: date) -> Self:
        position = boards.position_for(day, settings.DAILY_SALT)
        return cls(day=day, start_text=str(position), opponent_version=LATEST_VERSION)

    @classmethod
    def served_on(cls, day: date) -> "DailyBoard":
        if board := DailyBoard.objects.filter(day=day).first():
            return board
        DailyBoard.objects.bulk_create([cls.drawn_for(day)], ignore_conflicts=True)
        return DailyBoard.objects.get(day=day)

    @property
    def number(self) -> int:
        return boards.number_of(self.day)

    @property
    def start(self) -> Position:
        return Position.parse(self.start_text)

    @property
    def is_past(self) -> bool:
        """Whether the visitor's own day has moved on."""
        return self.day < clock.today()

    @property
    def is_over(self) -> bool:
        """Whether it is past for everyone, so that its answers can be shown."""
        return self.day < min(clock.open_days())


class FirstTry(models.Model):
    """The game that counts for one player on one day."""

    board = models.ForeignKey(DailyBoard, models.PROTECT, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    game = models.OneToOneField(Game, models.CASCADE, related_name="+")
    score = models.PositiveSmallIntegerField(null=True, blank=True)
    streak = models.PositiveSmallIntegerField(default=0, db_default=0)
    """Finished days in a row, up to this one. Derived, so that a group need not read every day."""
    started_at = models.DateTimeField(default=timezone.now)
    zone = models.CharField(max_length=64, blank=True, default="", db_default="")
    """The player's time zone then. Empty means the site's."""

    objects = OwnedQuerySet["FirstTry"].as_manager()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_first_try")]

    def __str__(self) -> str:
        return f"{self.board_id}: {self.score}"


class Tally(models.Model):
    """How many first tries stored one score on one day. It names nobody, and only ever rises."""

    board = models.ForeignKey(DailyBoard, models.PROTECT, related_name="+", db_index=False)
    score = models.PositiveSmallIntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["board", "score"], name="one_tally")]

    def __str__(self) -> str:
        return f"{self.board_id}: {self.players} stored {self.score}"


class Proof(models.Model):
    """The most that can still be stored from one position, against one version of the opponent."""

    key = models.CharField(primary_key=True, max_length=60)
    gain = models.PositiveSmallIntegerField()
    line = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"{self.key}: {self.gain}"
