from django.db import models
from django.utils.translation import gettext_lazy as _


class Start(models.TextChoices):
    """How a new game's seeds are laid out. `games.choosing.starts` has the uneven rows."""

    EVEN = "even", _("Even start")
    SHUFFLED = "shuffled", _("Shuffled start")
    FAIR = "fair", _("Fair start")
