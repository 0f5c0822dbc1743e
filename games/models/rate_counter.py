from django.db import models


class RateCounter(models.Model):
    """How much of one limit one client has used in one period. Every server counts here."""

    key = models.CharField(primary_key=True, max_length=32)
    used = models.PositiveIntegerField(default=0)
    expires_at = models.DateTimeField(db_index=True)
    secret = models.CharField(max_length=64, blank=True, default="", db_default="")
    """Each period has one row that counts nothing, and holds the key of the others' hashes."""

    def __str__(self) -> str:
        return f"{self.used} used until {self.expires_at}"
