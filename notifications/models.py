from django.db import models
from django.utils import timezone

from games.models import Game, Player
from games.models.player import OwnedQuerySet


class SigningKey(models.Model):
    """The one key that signs this site's messages (RFC 8292). Every server reads it from here."""

    private = models.TextField()
    """In PEM."""
    public = models.TextField()
    """As browsers take it."""

    def __str__(self) -> str:
        return "Signing key"


class Subscription(models.Model):
    """One browser that wants to be told, and of what."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    endpoint = models.CharField(max_length=1000, unique=True)
    """The address at the browser's push service."""
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=40)
    """With `p256dh`, what a message is encrypted to (RFC 8291)."""
    language = models.CharField(max_length=10)
    zone = models.CharField(max_length=64)
    tells_move = models.BooleanField(default=True)
    tells_challenge = models.BooleanField(default=True)
    tells_result = models.BooleanField(default=True)
    reminder_hour = models.PositiveSmallIntegerField(null=True, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    objects = OwnedQuerySet["Subscription"].as_manager()

    def __str__(self) -> str:
        return f"Subscription {self.pk}"


class Notification(models.Model):
    """One that is still to be sent. Its words are chosen then, from how things stand."""

    class About(models.TextChoices):
        MOVE = "move"
        CHALLENGE = "challenge"
        RESULT = "result"
        DAILY = "daily"

    # With constraints, a sowing would fail if a subscription ended at the same moment.
    subscription = models.ForeignKey(Subscription, models.CASCADE, db_constraint=False)
    game = models.ForeignKey(
        Game, models.DO_NOTHING, null=True, blank=True, db_constraint=False, related_name="+"
    )
    about = models.CharField(max_length=10, choices=About)
    happened_at = models.DateTimeField()
    due_at = models.DateTimeField(db_index=True)
    """A sender moves it on while it works, so that no other takes the same one."""
    failures = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["subscription", "game"], name="one_notification_a_game")
        ]

    def __str__(self) -> str:
        return f"Notification {self.pk}"
