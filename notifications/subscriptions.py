"""A browser's subscription. Its session names it, and it ends when the browser changes hands."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from django.db import transaction
from django.http import HttpResponse
from django.utils import timezone
from django.utils.translation import get_language_from_request

from games.models import Player
from games.players.visitors import locked_player
from games.requests import Request

from . import outbox
from .models import Subscription

MOST_FOR_A_PLAYER = 10
_ID = "subscription"
_READER = "subscription_reader"
"""The language and zone that the subscription was last given."""


def is_noted(request: Request) -> bool:
    """Whether this browser has subscribed. Its service may have ended that since."""
    return _ID in request.session


def _noted_id(request: Request) -> int:
    """No subscription has the id 0."""
    return int(request.session.get(_ID, 0))


def of_browser(request: Request) -> Subscription | None:
    if not is_noted(request):
        return None
    return Subscription.objects.of(request.player).filter(pk=request.session[_ID]).first()


def begin(request: Request, endpoint: str, p256dh: str, auth: str) -> None:
    """A browser has one endpoint, so whoever had it before is no longer its reader."""
    reader = _reader(request)
    with locked_player(request) as player:
        Subscription.objects.filter(endpoint=endpoint).exclude(player=player).delete()
        own = Subscription.objects.of(player)
        own.filter(pk=_noted_id(request)).exclude(endpoint=endpoint).delete()
        fields = {"player": player, "p256dh": p256dh, "auth": auth, **reader}
        subscription, _ = Subscription.objects.update_or_create(endpoint=endpoint, defaults=fields)
        newest = own.order_by("-pk").values_list("pk", flat=True)[:MOST_FOR_A_PLAYER]
        own.exclude(pk__in=list(newest)).delete()
    request.session.update({_ID: subscription.pk, _READER: reader})


def end(request: Request) -> None:
    if subscription := of_browser(request):
        subscription.delete()
    request.session.pop(_ID, None)


def end_others(request: Request) -> None:
    Subscription.objects.of(request.player).exclude(pk=_noted_id(request)).delete()


@contextmanager
def following(request: Request, player: Player) -> Iterator[None]:
    """Around a switch to this player: keep the subscription if it is theirs, and else end it."""
    noted = Subscription.objects.filter(pk=_noted_id(request))
    noted.exclude(player=player).delete()
    kept = noted.first()
    yield
    if kept:
        request.session[_ID] = kept.pk


def middleware(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    """Keep a subscription in the language and the zone that its browser has now."""

    def with_reader(request: Request) -> HttpResponse:
        response = get_response(request)
        session = request.session
        is_known = response.status_code == 200 and session.accessed and is_noted(request)
        if is_known and session.get(_READER) != (reader := _reader(request)):
            with transaction.atomic():
                Subscription.objects.filter(pk=session[_ID]).update(**reader)
                if subscription := of_browser(request):
                    outbox.schedule_reminder(subscription)
            session[_READER] = reader
        return response

    return with_reader


def _reader(request: Request) -> dict[str, str]:
    # Not the page's language, which its address may have set.
    language = get_language_from_request(request)
    return {"language": language, "zone": timezone.get_current_timezone_name()}


def hand_over(source: Player, target: Player) -> None:
    Subscription.objects.of(source).update(player=target)


def export(player: Player) -> list[dict[str, Any]]:
    """Without the keys, which are of use only for sending to it."""
    facts = ["endpoint", "language", "zone", "created_at", "reminder_hour"]
    facts += ["tells_move", "tells_challenge", "tells_result"]
    return list(Subscription.objects.of(player).order_by("pk").values(*facts))
