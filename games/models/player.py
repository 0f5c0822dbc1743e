import uuid
from typing import Any, Self, TypeVar

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from games.ai import FIRST_RUNG
from games.engine import Rules

from .start import Start


class Player(models.Model):
    """A visitor who has changed something. An unsaved one holds the default preferences."""

    class Opponent(models.TextChoices):
        COMPUTER = "computer", _("The computer")
        SHARED = "shared", _("Two on one device")

    class Level(models.TextChoices):
        """`games.ai.LADDER`, with the names that players see."""

        SLEEPY = "sleepy", _("Sleepy")
        EASY = "easy", _("Easy")
        EAGER = "eager", _("Eager")
        HASTY = "hasty", _("Hasty")
        CAREFUL = "careful", _("Careful")
        NORMAL = "normal", _("Normal")
        CRAFTY = "crafty", _("Crafty")
        SHARP = "sharp", _("Sharp")
        PERFECT = "perfect", _("Perfect")

    class First(models.TextChoices):
        YOU = "you", _("You")
        OPPONENT = "opponent", _("Opponent")
        ALTERNATE = "alternate", _("Take turns")

    class Speed(models.TextChoices):
        SLOW = "slow", _("Slow")
        NORMAL = "normal", pgettext_lazy("speed", "Normal")
        FAST = "fast", _("Fast")
        OFF = "off", _("Off")

    class Theme(models.TextChoices):
        AUTO = "auto", _("Automatic")
        LIGHT = "light", _("Light")
        DARK = "dark", _("Dark")

    class Face(models.TextChoices):
        """The pictures in `people.svg`."""

        CURLS = "curls", _("Curly hair")
        PLAITS = "plaits", _("Plaits")
        CAP = "cap", _("Cap")
        SCARF = "scarf", _("Headscarf")
        GLASSES = "glasses", _("Glasses")
        BUNS = "buns", _("Hair buns")
        BEARD = "beard", _("Beard")
        SILVER = "silver", _("Silver hair")

    SEEDS = [(3, "3"), (4, "4"), (5, "5"), (6, "6")]

    id = models.UUIDField(primary_key=True, editable=False)
    """Random, so that no session left over from a deleted player can ever name a new one."""

    opponent = models.CharField(max_length=10, choices=Opponent, default=Opponent.COMPUTER)
    level = models.CharField(max_length=10, choices=Level, default=FIRST_RUNG)
    rules = models.CharField(max_length=20, default=Rules.KALAH.value, db_default=Rules.KALAH.value)
    seeds = models.PositiveSmallIntegerField(choices=SEEDS, default=4)
    start = models.CharField(max_length=10, choices=Start, default=Start.EVEN, db_default="even")
    first = models.CharField(max_length=10, choices=First, default=First.YOU)
    avalanche_first = models.CharField(
        max_length=10, choices=First, default=First.YOU, db_default="you"
    )
    """Who starts Avalanche against the computer, where a first turn can decide the game."""
    saved_during = models.CharField(max_length=32, blank=True, default="", db_default="")
    """The key of the game that went on as it was, when Settings were saved for the next."""
    speed = models.CharField(max_length=10, choices=Speed, default=Speed.NORMAL)
    theme = models.CharField(max_length=10, choices=Theme, default=Theme.AUTO)
    sound = models.BooleanField(default=False)
    vibration = models.BooleanField(default=True, db_default=True)
    one_tap = models.BooleanField(default=False)
    row_on_right = models.BooleanField(default=False, db_default=False)
    """On an upright phone."""
    side_by_side = models.BooleanField(default=False)
    shows_possible = models.BooleanField(default=True, db_default=True)
    """Whether practice on a Daily Board says how many seeds can still be stored."""
    south_name = models.TextField(blank=True, default="", db_default="")
    north_name = models.TextField(blank=True, default="", db_default="")
    """What two on one device are called in their next game."""
    nickname = models.TextField(blank=True)
    """The one given last, to suggest next time. Each game keeps its own."""
    face = models.CharField(max_length=10, choices=Face, blank=True, default="", db_default="")
    shows_reactions = models.BooleanField(default=True, db_default=True)

    last_seen = models.DateField(default=timezone.localdate, db_index=True)
    current_game = models.ForeignKey(
        "Game", models.SET_NULL, null=True, blank=True, related_name="+"
    )
    merged_into = models.ForeignKey("self", models.CASCADE, null=True, blank=True, related_name="+")
    """Set by a restore code. The row stays, so that its other browsers follow."""
    csrf_digest = models.CharField(
        max_length=64, null=True, blank=True, unique=True, editable=False
    )
    """A hash of the browser's CSRF cookie. It finds them if their first session never arrives."""
    sign_outs = models.PositiveIntegerField(default=0, db_default=0)
    """How often they have signed their other browsers out. A session must have this number."""

    def __str__(self) -> str:
        return f"Player {self.pk}"

    def save(self, **options: Any) -> None:
        if self.pk is None:
            self.pk = uuid.uuid4()
            options["force_insert"] = True
        super().save(**options)


Row = TypeVar("Row", bound=models.Model)


class OwnedQuerySet(models.QuerySet[Row]):
    """For a model with a `player`."""

    def of(self, player: Player) -> Self:
        return self.filter(player=player) if player.pk else self.none()
