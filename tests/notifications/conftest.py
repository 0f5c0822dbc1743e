from datetime import timedelta

import pytest
from django.utils import timezone

from notifications import delivery, sender
from tests.support.push import PushService


@pytest.fixture
def service(settings):
    with PushService() as running:
        settings.PUSH_SERVICES = [running.origin]
        yield running


@pytest.fixture
def subscribe(service):
    def turn_on(person):
        assert person.post("/notifications/on/", service.subscribe()).status == 204

    return turn_on


@pytest.fixture
def pushed_after(service, time_machine):
    """Let so much time pass, play the sender's part, and return what the service got."""

    def send(**time):
        before = len(service.pushes)
        time_machine.move_to(timezone.now() + timedelta(**time), tick=False)
        for notification in iter(sender.take_next, None):
            delivery.deliver(notification)
        return service.pushes[before:]

    return send


@pytest.fixture
def link(me, other, subscribe, pushed_after):
    """It is Ann's move, and her friend, who has notifications on, has gone away."""
    link = me.invite(nickname="Ann")
    other.act(link, action="join")
    subscribe(other)
    assert pushed_after(minutes=5) == []
    return link
