"""The kinds of game, and what each allows."""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _


class Kind(models.TextChoices):
    COMPUTER = "computer", _("Against the computer")
    SHARED = "shared", _("Two on one device")
    POSITION = "position", _("From a position")
    DAILY = "daily", _("Daily Board")
    PRACTICE = "practice", _("Daily Board practice")
    FRIEND = "friend", _("With a friend")
    TOURNAMENT = "tournament", _("In a tournament")


@dataclass(frozen=True, kw_only=True)
class Allows:
    undo: bool = False
    hints: bool = False
    resuming: bool = False
    """It is played at `/`, is put aside when another begins, and can be taken up again."""
    keeping_unplayed: bool = False
    """It is worth keeping before its first sowing, as somebody has set up its start."""
    stars: bool = False
    """It counts on the ladder."""
    sitting_across: bool = False
    """The far player's words may be turned to face them."""
    watching: bool = False
    """Pages on other devices follow it, so its changes are announced."""
    finishing_early: bool = True
    """Either side may end it once its winner is sure."""
    grades: bool = True
    """Its review compares each move with best play by both sides."""
    trend: bool = True
    """Those grades are one person's own, and count in My games."""


ALLOWS = {
    Kind.COMPUTER: Allows(undo=True, hints=True, resuming=True, stars=True),
    Kind.POSITION: Allows(undo=True, hints=True, resuming=True, keeping_unplayed=True),
    Kind.SHARED: Allows(undo=True, resuming=True, sitting_across=True, trend=False),
    # A first try's score is its seeds, so it is played to the end.
    Kind.DAILY: Allows(finishing_early=False, grades=False),
    Kind.PRACTICE: Allows(undo=True, grades=False),
    Kind.FRIEND: Allows(watching=True),
    Kind.TOURNAMENT: Allows(watching=True),
}
RESUMABLE = [kind for kind, allows in ALLOWS.items() if allows.resuming]
KEPT_UNPLAYED = [kind for kind, allows in ALLOWS.items() if allows.keeping_unplayed]
ON_THE_LADDER = [kind for kind, allows in ALLOWS.items() if allows.stars]
