"""Handing one notification to its push service, and acting on the answer (RFC 8030)."""

import json
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from http import HTTPStatus

import requests
from django.conf import settings
from django.db import transaction
from django.utils import timezone, translation
from py_vapid import Vapid
from pywebpush import WebPushException, webpush
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from friends.listing import count_waiting_for

from . import keys, messages, outbox, services
from .messages import Message
from .models import Notification, Subscription

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 10
_FIRST_PAUSE = timedelta(seconds=15)
_LONGEST_PAUSE = timedelta(hours=1)
_GONE = (HTTPStatus.NOT_FOUND, HTTPStatus.GONE)


def deliver(notification: Notification) -> None:
    """Send one that this sender has taken, or drop it, or put it off."""
    with_player = Subscription.objects.select_related("player")
    if not (subscription := with_player.filter(pk=notification.subscription_id).first()):
        notification.delete()
        return
    try:
        with translation.override(subscription.language):
            message = messages.compose(notification, subscription)
    except messages.StillLookingError as looking:
        _put_off(notification, looking.until)
        return
    # The host may have taken a service off the list since the browser subscribed.
    if message and services.is_known(subscription.endpoint):
        _send(notification, subscription, message)
    else:
        _finish(notification)


def _send(notification: Notification, subscription: Subscription, message: Message) -> None:
    try:
        _post(subscription, message)
    except WebPushException as refusal:
        status = refusal.status_code
        if status in _GONE:
            subscription.delete()
            return
        if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            _try_again_later(notification, refusal.retry_after)
            return
        logger.error("A push service refused a notification with status %d.", status)
    except requests.TooManyRedirects:
        logger.error("A push service answered with a redirect, which is never followed.")
    except requests.RequestException:
        _try_again_later(notification, None)
        return
    _finish(notification)


def _post(subscription: Subscription, message: Message) -> None:
    content = {
        "title": message.title,
        "body": message.body,
        "address": message.address,
        "language": subscription.language,
        "waiting": count_waiting_for(subscription.player),
    }
    encryption = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    with requests.Session() as session:
        session.max_redirects = 0
        webpush(
            {"endpoint": subscription.endpoint, "keys": encryption},
            json.dumps(content),
            vapid_private_key=Vapid.from_pem(keys.signing_key().private.encode()),
            vapid_claims={"sub": f"https://{settings.FIRST_HOST or 'localhost'}"},
            ttl=int((message.expires_at - timezone.now()).total_seconds()),
            headers={"Topic": message.topic_for(subscription)},
            timeout=TIMEOUT_SECONDS,
            requests_session=session,
        )


def _try_again_later(notification: Notification, retry_after: str | None) -> None:
    """Each pause is twice the last, and at least what the service asks for."""
    pause = min(_FIRST_PAUSE * 2 ** min(notification.failures, 10), _LONGEST_PAUSE)
    with suppress(InvalidHeader):
        pause = max(pause, timedelta(seconds=Retry().parse_retry_after(retry_after or "0")))
    _put_off(notification, timezone.now() + pause, failures=notification.failures + 1)


def _put_off(notification: Notification, until: datetime, **fields: int) -> None:
    Notification.objects.filter(pk=notification.pk).update(due_at=until, **fields)


@transaction.atomic
def _finish(notification: Notification) -> None:
    if notification.about == Notification.About.DAILY:
        locked = Subscription.objects.select_for_update()
        if subscription := locked.filter(pk=notification.subscription_id).first():
            outbox.schedule_reminder(subscription)
        return
    # If something newer has taken its place meanwhile, that is due now.
    row = Notification.objects.filter(pk=notification.pk)
    if not row.filter(happened_at=notification.happened_at).update(failures=0):
        _put_off(notification, timezone.now(), failures=0)
        return
    row.delete()
