from django.db import models
from django.urls import reverse
from django.utils import timezone

from friends.models import Match
from games.models import OwnedQuerySet, Player, new_key


class Group(models.Model):
    """People who compare their first tries, and play each other."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """Names its page, which only members can open."""
    invitation = models.CharField(max_length=32, unique=True, default=new_key)
    """Names the link by which people join. It can be replaced."""
    name = models.TextField()
    code = models.CharField(max_length=8, unique=True, null=True, blank=True)
    """A short stand-in for the link, until it expires."""
    code_expires_at = models.DateTimeField(null=True, blank=True)
    is_open = models.BooleanField(default=True, db_default=True)
    """Whether its link and its code let anyone in."""
    shows_scores = models.BooleanField(default=True, db_default=True)
    """Whether members see each other's daily scores. The keeper always does."""
    allows_challenges = models.BooleanField(default=True, db_default=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.key])


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.TextField()
    """What this group calls them."""
    is_name_fixed = models.BooleanField(default=False, db_default=False)
    """Set once the keeper has corrected it. Then only a keeper can change it."""
    joined_at = models.DateTimeField(default=timezone.now)
    is_keeper = models.BooleanField(default=False, db_default=False)
    """Set if the role was handed to them. If nobody has it, the earliest member is the keeper."""

    objects = OwnedQuerySet["Member"].as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.name


class Challenge(models.Model):
    """An invitation to a game by link, which one member is shown."""

    match = models.OneToOneField(Match, models.CASCADE, related_name="+")
    sender = models.ForeignKey(Member, models.CASCADE, related_name="+")
    reader = models.ForeignKey(Member, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Challenge {self.pk}"
