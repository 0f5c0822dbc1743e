"""A short code that lets people into a group for a while, and can be copied from a whiteboard."""

import secrets
import unicodedata
from datetime import timedelta

from django.utils import timezone

from .models import Group

ALPHABET = "ACDEFHJKMNPRTWXY34679"
"""It has none of 0 O Q, 1 I L, 2 Z, 5 S, 8 B, G, U and V."""
LENGTH = 8
LASTS = timedelta(hours=2)


def shown_for(group: Group) -> str:
    """Return the code that is valid now, in two halves, or nothing."""
    if not (group.is_open and group.code and group.code_expires_at):
        return ""
    half = LENGTH // 2
    is_valid = group.code_expires_at > timezone.now()
    return f"{group.code[:half]} {group.code[half:]}" if is_valid else ""


def renew(group: Group) -> None:
    """Make the code last from now on. One that has expired is never used again."""
    now = timezone.now()
    own = Group.objects.filter(pk=group.pk, is_open=True)
    if not own.filter(code_expires_at__gt=now).update(code_expires_at=now + LASTS):
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        own.exclude(code_expires_at__gt=now).update(code=code, code_expires_at=now + LASTS)


def read(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def group_with(code: str) -> Group | None:
    return Group.objects.filter(code=code, code_expires_at__gt=timezone.now()).first()


def forget_expired() -> None:
    expired = Group.objects.filter(code_expires_at__lte=timezone.now())
    expired.update(code=None, code_expires_at=None)
