from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext as _

from games.choosing.starts import FAIR_RULES
from games.display import RULE_NAMES, RULE_SUMMARIES
from games.engine import Rules
from games.models import Game, TimeControl

from .group import Group, Member


class Tournament(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="tournaments", db_index=False)
    number = models.PositiveIntegerField()
    """Within its group, from 1."""
    rules = models.CharField(max_length=20, default=Rules.KALAH.value)
    clock = models.CharField(max_length=10, choices=TimeControl, default=TimeControl.KIND)
    rounds = models.PositiveSmallIntegerField(default=0)
    round = models.PositiveSmallIntegerField(default=0)
    """The one that is being played, or has just been. Until the start it is 0."""
    is_round_robin = models.BooleanField(default=False)
    is_paused = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["group", "number"], name="numbered_once")]

    def __str__(self) -> str:
        return _("Tournament %(number)s") % {"number": self.number}

    def get_absolute_url(self) -> str:
        return reverse("groups:tournament", args=[self.group.key, self.number])

    @property
    def rules_name(self) -> str:
        return str(RULE_NAMES[Rules(self.rules)])

    @property
    def rules_summary(self) -> str:
        return str(RULE_SUMMARIES[Rules(self.rules)])

    @property
    def legs(self) -> int:
        """The games of a round. Where moving first could decide one, both players get that seat."""
        rules = Rules(self.rules)
        return 1 if rules is FAIR_RULES or rules.rule_set.only_seeds else 2


class Entrant(models.Model):
    """A place in a tournament. It outlasts its member, so that the others' results stay whole."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants")
    member = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    """Whose place it is."""
    device = models.ForeignKey(Member, models.SET_NULL, null=True, blank=True, related_name="+")
    """In whose browser it is played: the same member's, unless the keeper has moved it."""
    seen_at = models.DateTimeField(default=timezone.now)
    is_out = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.member.name if self.member else _("Someone who has left")


class Pairing(models.Model):
    """One game of a round, in which South moves first. A bye has no North and no game."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="pairings")
    round = models.PositiveSmallIntegerField()
    table = models.PositiveSmallIntegerField()
    leg = models.PositiveSmallIntegerField(default=1)
    south = models.ForeignKey(Entrant, models.CASCADE, related_name="+")
    north = models.ForeignKey(Entrant, models.CASCADE, null=True, blank=True, related_name="+")
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True, related_name="+")
    winner = models.CharField(max_length=1, blank=True)
    """As its game's, unless the keeper has corrected it."""

    class Meta:
        ordering = ["round", "table", "leg"]

    def __str__(self) -> str:
        return f"{self.south} – {self.north}" if self.north else str(self.south)

    @property
    def winning_entrant(self) -> Entrant | None:
        return {"s": self.south, "n": self.north}.get(self.winner)

    @property
    def result(self) -> str:
        return {"s": "1 – 0", "n": "0 – 1", Game.TIE: "½ – ½"}.get(self.winner, "")

    @property
    def result_from_north(self) -> str:
        return self.result[::-1]
