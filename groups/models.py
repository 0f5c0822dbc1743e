from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models import OwnedQuerySet, Player, new_key


class Group(models.Model):
    """People who compare their first tries. Its longest-standing member looks after it."""

    key = models.CharField(max_length=32, unique=True, default=new_key)
    """Names its page, which only members can open."""
    invitation = models.CharField(max_length=32, unique=True, default=new_key)
    """Names the link by which people join. It can be replaced."""
    name = models.TextField()

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("groups:group", args=[self.key])


class Member(models.Model):
    group = models.ForeignKey(Group, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    name = models.TextField()
    """What this group calls them."""
    joined_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet["Member"].as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["group", "player"], name="one_membership")]

    def __str__(self) -> str:
        return self.name
