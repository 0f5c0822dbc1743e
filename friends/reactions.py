"""Six fixed things that a player can say. Children play here, so there is no free text."""

import math
from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from games.errors import RefusedError, TooManyError
from games.live import topics
from games.models import Game
from games.players.locks import locking

from .models import Reaction
from .pairs import Pair

MOST_IN_A_MINUTE = 6
MOST_SHOWN = 2
_MINUTE = timedelta(minutes=1)
_SHOWN_FOR = timedelta(seconds=20)
_KEPT_UNSEEN = timedelta(days=30)


def send(pair: Pair, game: Game, words: Reaction.Words) -> None:
    now = timezone.now()
    with locking(pair.own, pair.friend):
        if pair.is_parted:
            raise RefusedError(_("That cannot be done in this game."))
        own = Reaction.objects.filter(sender=pair.own)
        to_friend = own.filter(reader=pair.friend)
        # The same words are still on show, or this request has come twice.
        if to_friend.filter(words=words, sent_at__gt=now - _SHOWN_FOR).exists():
            return
        recent = list(own.filter(sent_at__gt=now - _MINUTE).order_by("sent_at"))
        if len(recent) >= MOST_IN_A_MINUTE:
            wait = math.ceil((recent[0].sent_at + _MINUTE - now).total_seconds())
            raise TooManyError(_("That is a lot to say at once. Please wait a minute."), wait)
        Reaction.objects.create(sender_id=pair.own, reader_id=pair.friend, words=words)
        newest = list(to_friend.order_by("-pk").values_list("pk", flat=True)[:MOST_SHOWN])
        to_friend.filter(sent_at__lte=now - _MINUTE).exclude(pk__in=newest).delete()
        topics.announce_to_players(game, topics.of_company, topics.of_friends)


def read(pair: Pair, *, is_muted: bool) -> list[Reaction]:
    """Return what the two have just said, the oldest first. What was kept has now been seen."""
    now = timezone.now()
    theirs = Q(sender=pair.friend, reader=pair.own)
    is_new = Q(seen_at=None) | Q(seen_at__gt=now - _SHOWN_FOR)
    own = Q(sender=pair.own, reader=pair.friend, sent_at__gt=now - _SHOWN_FOR)
    found = list(Reaction.objects.filter((theirs & is_new) | own).order_by("pk"))
    received = [reaction for reaction in found if reaction.reader_id == pair.own]
    if unseen := [reaction.pk for reaction in received if reaction.seen_at is None]:
        Reaction.objects.filter(pk__in=unseen).update(seen_at=now)
    if is_muted:
        found = [reaction for reaction in found if reaction not in received]
    return found[-MOST_SHOWN:]


def spent() -> QuerySet[Reaction]:
    """Those that no page will show again, and no limit counts."""
    now = timezone.now()
    return Reaction.objects.filter(Q(seen_at__lt=now - _MINUTE) | Q(sent_at__lt=now - _KEPT_UNSEEN))
