"""Restore codes: 20 letters of Crockford's base 32, which is 100 random bits.

So many bits cannot be searched, so a plain SHA-256 is enough and can be looked up by index.
"""

import hashlib
import unicodedata

from games.models import Player

from .models import RestoreCode

ALPHABET = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
LENGTH = 20
_LOOK_ALIKES = str.maketrans("OIL", "011")


def tidy(typed: str) -> str:
    """Forgive case, spaces, dashes and look-alike letters, or a whole pasted restore link."""
    text = unicodedata.normalize("NFKC", typed.rpartition("#")[2]).upper()
    return "".join(mark for mark in text if mark.isalnum()).translate(_LOOK_ALIKES)


def _digest(code: str) -> str:
    return hashlib.sha256(tidy(code).encode()).hexdigest()


def made_from(key: str) -> str:
    """Spell 100 of a key's random bits as a code, in groups of four."""
    bits = int(key, 16)
    letters = "".join(ALPHABET[bits >> 5 * place & 31] for place in range(LENGTH))
    return "-".join(letters[start : start + 4] for start in range(0, LENGTH, 4))


def issue(player: Player, code: str) -> None:
    """Give a locked player a new code. Earlier ones stop working."""
    RestoreCode.objects.filter(player=player).delete()
    RestoreCode.objects.create(digest=_digest(code), player=player)


def latest(player: Player) -> RestoreCode | None:
    return RestoreCode.objects.of(player).order_by("created_at").last()


def owner_of(code: str) -> Player | None:
    found = RestoreCode.objects.filter(digest=_digest(code)).select_related("player").first()
    return found.player if found else None
