"""How much one address may ask for.

The rates are set so that a classroom of 40 behind one address never meets them.
"""

import ipaddress
import math
from dataclasses import dataclass

from django.conf import settings
from django.contrib.humanize.templatetags.humanize import intcomma
from django.db.models import F
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.errors import TooManyError
from games.models import RateCounter

from .periods import PERIOD_MINUTES, end_of_period, scramble

_REFUSALS = {
    "new players": _(
        "That is too many new players from your network: "
        "the limit is %(most)s in %(minutes)s minutes."
    ),
    "new games": _(
        "That is too many new games from your network: "
        "the limit is %(most)s in %(minutes)s minutes."
    ),
    "searches": _(
        "That is too many searches from your network: the limit is %(most)s in %(minutes)s minutes."
    ),
    "codes by address": _(
        "That is too many tries at a restore code from your network: "
        "the limit is %(most)s in %(minutes)s minutes."
    ),
    "group codes by address": _(
        "That is too many tries at a group’s code from your network: "
        "the limit is %(most)s in %(minutes)s minutes."
    ),
    "group codes by browser": _(
        "That is too many tries at a group’s code: the limit is %(most)s in %(minutes)s minutes."
    ),
    "codes by browser": _(
        "That is too many tries at a restore code: the limit is %(most)s in %(minutes)s minutes."
    ),
}


@dataclass(frozen=True, slots=True)
class Rate:
    what: str
    most: int
    minutes: int = PERIOD_MINUTES

    def spend(self, client: str) -> None:
        """Count one more, or raise TooManyError."""
        now = timezone.now()
        ends = end_of_period(now, self.minutes)
        key = scramble(f"{self.what} {client}", ends)
        most = self.most * settings.LIMIT_FACTOR
        unspent = RateCounter.objects.filter(key=key, used__lt=most)
        if unspent.update(used=F("used") + 1):
            return
        fresh = RateCounter(key=key, expires_at=ends)
        RateCounter.objects.bulk_create([fresh], ignore_conflicts=True)
        if not unspent.update(used=F("used") + 1):
            wait = math.ceil((ends - now).total_seconds())
            refusal = _REFUSALS[self.what] % {"most": intcomma(most), "minutes": self.minutes}
            advice = _("Please try again in %(minutes)s min.") % {"minutes": math.ceil(wait / 60)}
            raise TooManyError(f"{refusal} {advice}", wait)


def address_of(request: HttpRequest) -> str:
    """Return the client's address. An IPv6 home has a whole /64 to choose from, so that is one."""
    address = str(request.META.get("REMOTE_ADDR", ""))
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((parsed, 64), strict=False))


NEW_PLAYERS = Rate("new players", most=300)
NEW_GAMES = Rate("new games", most=1500)
SEARCHES = Rate("searches", most=6000)
CODES_BY_ADDRESS = Rate("codes by address", most=200)
CODES_BY_BROWSER = Rate("codes by browser", most=10)
GROUP_CODES_BY_ADDRESS = Rate("group codes by address", most=2000)
"""Ten tries each for the largest group. One browser meets its own limit long before that."""
GROUP_CODES_BY_BROWSER = Rate("group codes by browser", most=20)
