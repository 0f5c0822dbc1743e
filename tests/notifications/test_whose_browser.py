"""A browser is told only of the games of whoever is using it."""

from datetime import timedelta

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.models import Player
from notifications.models import Notification, Subscription
from notifications.subscriptions import MOST_FOR_A_PLAYER
from tests.support.people import Person

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("path", ["/notifications/off/", "/me/forget/", "/me/delete/"])
def test_leaving_ends_it_with_what_was_still_to_be_told(me, other, link, pushed_after, path):
    other.new_code()
    me.sow("1", link)
    other.post(path, htmx=False)
    assert pushed_after(seconds=5) == []
    assert Subscription.objects.count() == Notification.objects.count() == 0


def test_prune_ends_it_with_its_player(other, link):
    long_ago = timezone.localdate() - timedelta(days=401)
    Player.objects.filter(pk=other.player.pk).update(last_seen=long_ago)
    call_command("prune")
    assert not Subscription.objects.exists()


def test_it_follows_a_history_that_is_added_to_a_restored_player(me, other, link, pushed_after):
    restored = other.follow(other.restore(Person().new_code()))
    assert "data-is-subscribed" in restored.text
    me.sow("1", link)
    assert len(pushed_after(seconds=5)) == 1
    assert other.get("/notifications/").says("Turn all off")


def test_it_ends_when_the_browser_passes_to_someone_else(me, other, link, pushed_after):
    other.new_code()
    restored = other.follow(other.restore(Person().new_code(), adds_history=False))
    assert ("Restored." in restored.words, "data-is-subscribed" in restored.text) == (True, False)
    me.sow("1", link)
    assert pushed_after(seconds=5) == []


def test_every_device_is_told_until_the_others_are_signed_out(
    me, other, link, subscribe, pushed_after
):
    (tablet := Person()).restore(other.new_code())
    subscribe(tablet)
    me.sow("1", link)
    assert len(pushed_after(seconds=5)) == 2
    tablet.post("/me/sign-others-out/", htmx=False)
    me.act(link, action="resign")
    assert [push.path for push in pushed_after(seconds=5)] == ["/push/1"]


def test_an_endpoint_has_one_reader_however_often_it_is_sent(me, other, service):
    browser = service.subscribe()
    for person in (me, me, other):
        person.post("/notifications/on/", browser)
    assert Subscription.objects.get().player == other.player
    me.post("/notifications/off/", htmx=False)
    assert Subscription.objects.exists()


def test_a_player_has_only_so_many(me, subscribe, set_clock, time_machine):
    set_clock("2026-03-10 12:00")
    code = me.new_code()
    for _ in range(MOST_FOR_A_PLAYER + 1):
        (device := Person()).restore(code)
        subscribe(device)
        time_machine.shift(3600)
    assert Subscription.objects.count() == MOST_FOR_A_PLAYER


def test_the_export_has_it_without_its_keys(other, link):
    export = other.get("/me/export/").text
    subscription = Subscription.objects.get()
    assert (subscription.endpoint in export, subscription.auth in export) == (True, False)
