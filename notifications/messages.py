"""What a notification says, if it is still true when its turn comes."""

import hashlib
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from daily import clock
from daily.models import FirstTry
from friends import listing, seats
from friends.models import Match
from friends.pairs import Pair
from games.display import Role, Sentences, Voice

from .models import Notification, Subscription

About = Notification.About
_GAME_NEWS_LASTS = timedelta(days=7)
_REMINDER_LASTS = timedelta(hours=3)
_TITLES = {
    About.MOVE: _("Your turn"),
    About.CHALLENGE: _("Play again?"),
    About.RESULT: _("Game over"),
}
_BODIES: dict[About, Sentences] = {
    About.MOVE: {
        Role.FRIEND: _("Your friend is waiting for your move."),
        Role.NAMED: _("%(name)s is waiting for your move."),
    },
    About.CHALLENGE: {
        Role.FRIEND: _("Your friend offers a rematch."),
        Role.NAMED: _("%(name)s offers a rematch."),
    },
    About.RESULT: {
        Role.FRIEND: _("See how your game with your friend ended."),
        Role.NAMED: _("See how your game with %(name)s ended."),
    },
}


@dataclass(frozen=True, slots=True)
class Message:
    title: str
    body: str
    address: str
    """What a tap opens. A message replaces an unread one with the same address."""
    expires_at: datetime

    def topic_for(self, subscription: Subscription) -> str:
        """The push service can read this, and replaces by it. So it must not give the link away."""
        return hashlib.sha256(f"{subscription.auth} {self.address}".encode()).hexdigest()[:32]


class StillLookingError(Exception):
    """The reader's page was in view a moment ago. By `until` it will be known if it still is."""

    def __init__(self, until: datetime) -> None:
        self.until = until


def compose(notification: Notification, subscription: Subscription) -> Message | None:
    """Return its message in the active language, or None if there is no longer a need."""
    if notification.about == About.DAILY:
        message = _reminder(notification, subscription)
    else:
        message = _about_a_game(notification, subscription)
    return message if message and message.expires_at > timezone.now() else None


def _reminder(notification: Notification, subscription: Subscription) -> Message | None:
    today = clock.today_in(subscription.zone)
    if FirstTry.objects.of(subscription.player).filter(board=today).exclude(score=None).exists():
        return None
    return Message(
        gettext("Daily Board"),
        gettext("Today’s board is ready for you."),
        reverse("daily:today"),
        notification.happened_at + _REMINDER_LASTS,
    )


def _about_a_game(notification: Notification, subscription: Subscription) -> Message | None:
    about = About(notification.about)
    player = subscription.player
    match = Match.objects.filter(game=notification.game_id).select_related("game").first()
    if not (match and match.game.sides_of(player) and getattr(subscription, f"tells_{about}")):
        return None
    game = match.game
    friend = listing.friends_side(game, player)
    seat = seats.of(match, friend.other)
    is_still_so = {
        About.MOVE: not game.is_finished and game.position.to_move is friend.other,
        About.CHALLENGE: match.offered_by == friend,
        About.RESULT: seat.has_new_result,
    }
    pair = Pair.in_game(game, player)
    may_reach = not pair.is_parted if pair else about is About.RESULT
    has_seen_it = seat.looked_at and seat.looked_at > notification.happened_at
    if has_seen_it or not (may_reach and is_still_so[about]):
        return None
    if until := seats.looks_until(seat):
        raise StillLookingError(until)
    return Message(
        str(_TITLES[about]),
        Voice.of_game(game, player).say(_BODIES[about], friend),
        match.get_absolute_url(),
        notification.happened_at + _GAME_NEWS_LASTS,
    )
