"""Proving a thing once, whichever searches come upon it."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

CLAIM = timedelta(seconds=60)


def claim(unproven: QuerySet[Any]) -> bool:
    """Take a row in hand, unless another worker has. If that one dies, its claim runs out."""
    now = timezone.now()
    unclaimed = unproven.filter(Q(claimed_until=None) | Q(claimed_until__lte=now))
    return bool(unclaimed.update(claimed_until=now + CLAIM))
