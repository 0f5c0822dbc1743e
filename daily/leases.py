"""Proving a thing once, though two workers may come upon it at the same time."""

from datetime import timedelta
from typing import Any

from django.db.models import Q, QuerySet
from django.utils import timezone

LEASE = timedelta(seconds=60)


def take_lease(unproven: QuerySet[Any]) -> bool:
    """Reserve a row, unless another worker has. If that one dies, its lease runs out."""
    now = timezone.now()
    free = unproven.filter(Q(leased_until=None) | Q(leased_until__lte=now))
    return bool(free.update(leased_until=now + LEASE))
