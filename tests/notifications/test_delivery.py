import time
from datetime import timedelta

import pytest
from cryptography.exceptions import InvalidTag
from django.utils import timezone
from django.utils.http import http_date

from notifications import delivery, keys, sender, services
from notifications.models import Notification, SigningKey, Subscription
from tests.support.people import at_once
from tests.support.push import PushService, Reader
from tests.support.server import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/dX-1_a:APA91b",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB-x_y=",
        "https://web.push.apple.com/QGa-b_c",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAA%2bx%3d",
    ],
)
def test_the_browsers_own_services_are_known(endpoint):
    assert services.is_known(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example.invalid/a",
        "https://fcm.googleapis.com@example.invalid/a",
        "https://example.invalid\\@fcm.googleapis.com/a",
        "https://example.invalid/.push.apple.com/a",
        "https://example.invalid#.push.apple.com/a",
        "https://example.invalid?.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://fcm.googleapis.com/a\r\nHost: example.invalid",
    ],
)
def test_an_address_that_only_looks_like_one_is_not(endpoint):
    assert not services.is_known(endpoint)


def test_by_default_a_service_on_this_machine_is_refused_and_gets_nothing(me):
    with PushService() as local:
        refusal = me.post("/notifications/on/", local.subscribe())
    assert (refusal.status, local.connections) == (422, 0)
    assert "does not send to" in refusal.text
    assert not Subscription.objects.exists()


def test_a_service_that_was_taken_off_the_list_gets_nothing(
    me, link, service, settings, pushed_after
):
    settings.PUSH_SERVICES = []
    me.sow("1", link)
    pushed_after(seconds=5)
    assert service.connections == 0


@pytest.mark.parametrize("spoiled", [{"p256dh": "A" * 87}, {"p256dh": ""}, {"auth": "short"}])
def test_keys_that_nothing_could_be_encrypted_to_are_refused(me, service, spoiled):
    refusal = me.post("/notifications/on/", service.subscribe() | spoiled)
    assert (refusal.status, "could not be used" in refusal.text) == (422, True)


@pytest.mark.parametrize("status", [301, 302, 303, 307, 308])
def test_a_redirect_is_not_followed(me, link, service, pushed_after, status):
    with PushService() as elsewhere:
        service.answers = [(status, {"Location": elsewhere.subscribe()["endpoint"]})]
        me.sow("1", link)
        assert [len(pushed_after(hours=2)) for _ in range(2)] == [1, 0]
    assert elsewhere.connections == 0


@pytest.mark.parametrize(("status", "is_kept"), [(404, False), (410, False), (400, True)])
def test_a_refusal_is_not_tried_again_and_a_dead_subscription_is_dropped(
    me, other, link, service, pushed_after, status, is_kept
):
    service.answers = [(status, {})]
    me.sow("1", link)
    assert [len(pushed_after(hours=2)) for _ in range(2)] == [1, 0]
    assert Subscription.objects.exists() == is_kept
    assert other.get("/notifications/").says("Notify me") != is_kept


def test_a_failure_is_tried_again_after_ever_longer_pauses(me, link, service, pushed_after):
    service.answers = [(500, {}), (503, {"Retry-After": "soon"}), (429, {})]
    me.sow("1", link)
    pauses = [5, 14, 1, 29, 1, 59, 1, 3600]
    assert [len(pushed_after(seconds=pause)) for pause in pauses] == [1, 0, 1, 0, 1, 0, 1, 0]


@pytest.mark.parametrize("as_date", [False, True])
def test_retry_after_is_obeyed(me, link, service, pushed_after, as_date):
    until = http_date((timezone.now() + timedelta(seconds=605)).timestamp())
    service.answers = [(429, {"Retry-After": until if as_date else "600"})]
    me.sow("1", link)
    assert [len(pushed_after(seconds=pause)) for pause in (5, 595, 10)] == [1, 0, 1]


def test_a_service_that_does_not_answer_is_tried_again_until_the_news_is_old(
    me, link, service, pushed_after, monkeypatch
):
    monkeypatch.setattr(delivery, "TIMEOUT_SECONDS", 0.05)
    service.may_answer.clear()
    me.sow("1", link)
    pushed_after(days=6)
    assert Notification.objects.get().failures == 1
    pushed_after(days=2)
    assert not Notification.objects.exists()


def test_news_that_comes_while_older_news_is_sent_is_not_lost(me, link, pushed_after, monkeypatch):
    post = delivery._post

    def resign_meanwhile(*arguments):
        monkeypatch.setattr(delivery, "_post", post)
        me.act(link, action="resign")
        post(*arguments)

    monkeypatch.setattr(delivery, "_post", resign_meanwhile)
    me.sow("1", link)
    titles = [push.message["title"] for push in pushed_after(seconds=5)]
    assert titles == ["Your turn", "Game over"]


@pytest.mark.django_db(transaction=True)
def test_one_of_several_senders_takes_it_and_another_if_that_is_killed(
    me, link, pushed_after, time_machine
):
    me.sow("1", link)
    time_machine.shift(5)
    assert len([taken for taken in at_once([sender.take_next] * 4) if taken]) == 1
    assert [len(pushed_after(seconds=pause)) for pause in (59, 1)] == [0, 1]


@pytest.mark.django_db(transaction=True)
def test_servers_that_need_the_key_at_once_share_one():
    made = at_once([keys.signing_key] * 4)
    assert {key.public for key in made} == {SigningKey.objects.get().public}


@pytest.mark.slow
def test_the_real_server_sends_and_a_service_that_hangs_holds_up_no_game(tmp_path, prepare):
    with (
        PushService() as service,
        Server(prepare(tmp_path), MANCALA_PUSH_SERVICES=service.origin) as server,
    ):
        service.may_answer.clear()
        host, guest = Visitor(server.port), Visitor(server.port)
        host.get("/")
        for _ in range(5):
            host.post("/notifications/on/", service.subscribe())
        link = host.befriend(guest)
        deadline = time.monotonic() + 60
        while not service.pushes and time.monotonic() < deadline:
            time.sleep(0.1)
        assert service.pushes[0].message["address"] == link
        assert host.submit(link, pit="1").status == 200
        assert guest.finish("/").is_over


def test_the_tests_own_reader_cannot_read_what_is_for_another(me, link, pushed_after):
    me.sow("1", link)
    [push] = pushed_after(seconds=5)
    with pytest.raises(InvalidTag):
        Reader().decrypt(push.body)
