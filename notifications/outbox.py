"""Noting what a browser is to be told, in the transaction that makes it so."""

from datetime import datetime, time, timedelta
from typing import Any

from django.utils import timezone

from daily import clock
from games.engine import Side
from games.models import Game

from .models import Notification, Subscription

MOMENT_TO_LOOK = timedelta(seconds=3)
"""Whoever has just begun or ended a game is about to see it, and needs no word."""


def tell_of_move(game: Game, **signal: Any) -> None:
    if not (game.is_finished or game.awaits_guest):
        _add(game, [game.position.to_move], Notification.About.MOVE)


def tell_of_result(game: Game, **signal: Any) -> None:
    _add(game, list(Side), Notification.About.RESULT)


def tell_of_challenge(game: Game, side: Side, **signal: Any) -> None:
    _add(game, [side], Notification.About.CHALLENGE)


def _add(game: Game, sides: list[Side], about: Notification.About) -> None:
    """It takes the place of any that waits for the same game, and keeps that one's time."""
    seated = {Side.SOUTH: game.south_id, Side.NORTH: game.north_id}
    readers = Subscription.objects.filter(player__in=[seated[side] for side in sides])
    now = timezone.now()
    facts = {"game": game, "about": about, "happened_at": now, "due_at": now + MOMENT_TO_LOOK}
    Notification.objects.bulk_create(
        [
            Notification(subscription=subscription, **facts)
            for subscription in readers.filter(**{f"tells_{about}": True}).order_by("pk")
        ],
        update_conflicts=True,
        unique_fields=["subscription", "game"],
        update_fields=["about", "happened_at"],
    )


def schedule_reminder(subscription: Subscription) -> None:
    """Replace its reminder of the Daily Board by the next that is due. Its row must be locked."""
    Notification.objects.filter(subscription=subscription, game=None).delete()
    if subscription.reminder_hour is None:
        return
    today = clock.today_in(subscription.zone)
    zone = clock.zone_named(subscription.zone)
    due = datetime.combine(today, time(subscription.reminder_hour), zone)
    if due <= timezone.now():
        due += timedelta(days=1)  # By the clock on the wall, also when summer time begins.
    Notification.objects.create(
        subscription=subscription, about=Notification.About.DAILY, happened_at=due, due_at=due
    )
