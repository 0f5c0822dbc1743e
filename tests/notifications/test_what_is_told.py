import pytest

from notifications.models import Notification
from tests.support.people import Person

pytestmark = pytest.mark.django_db

ALL = {"tells_move": "on", "tells_challenge": "on", "tells_result": "on"}


def bodies(pushes):
    return [push.message["body"].replace("\u2068", "").replace("\u2069", "") for push in pushes]


def test_a_move_is_told_once_signed_and_readable_only_by_its_browser(me, link, pushed_after):
    me.sow("36", link)
    [push] = pushed_after(seconds=5)
    assert bodies([push]) == ["Ann is waiting for your move."]
    assert (push.message["address"], push.message["waiting"]) == (link, 1)
    assert push.signer == Person().get("/notifications/").find('data-key="(.*?)"')
    assert push.headers["content-encoding"] == "aes128gcm"
    assert 6 * 86400 < int(push.headers["ttl"]) <= 7 * 86400
    in_the_clear = push.body + str(push.headers).encode()
    assert b"Ann" not in in_the_clear
    assert link.split("/")[2][:16].encode() not in in_the_clear
    assert pushed_after(days=1) == []


def test_a_free_turn_is_not_told(me, link, pushed_after):
    me.sow("3", link)
    assert pushed_after(seconds=5) == []


def test_news_of_one_game_replaces_itself_and_not_that_of_another(me, other, link, pushed_after):
    me.sow("1", link)
    [move] = pushed_after(seconds=5)
    me.act(link, action="resign")
    [result] = pushed_after(seconds=5)
    me.act(link, action="rematch")
    [challenge] = pushed_after(seconds=5)
    assert bodies([result, challenge]) == [
        "See how your game with Ann ended.",
        "Ann offers a rematch.",
    ]
    second = me.befriend(other)
    pushed_after(minutes=5)
    me.sow("1", second)
    [elsewhere] = pushed_after(seconds=5)
    assert move.headers["topic"] == result.headers["topic"] == challenge.headers["topic"]
    assert elsewhere.headers["topic"] != move.headers["topic"]


def test_the_host_is_told_when_a_guest_has_joined(me, other, subscribe, pushed_after):
    link = me.invite()
    subscribe(me)
    me.get(link)
    other.act(link, action="join")
    assert bodies(pushed_after(seconds=5)) == ["Your friend is waiting for your move."]


def test_whoever_challenged_is_told_of_their_first_move(me, other, link, pushed_after):
    other.act(link, action="resign")
    other.act(link, action="rematch")
    rematch = me.act(link, action="rematch").headers["HX-Redirect"]
    assert [push.message["address"] for push in pushed_after(seconds=5)] == [rematch]


def test_nothing_is_told_while_the_game_is_in_view(me, other, link, pushed_after):
    other.beside(link)
    me.sow("1", link)
    for _ in range(4):
        assert pushed_after(seconds=30) == []
        other.beside(link)
    assert not Notification.objects.exists()


def test_a_page_that_vanished_without_a_word_only_delays_it(me, other, link, pushed_after):
    other.beside(link)
    me.sow("1", link)
    assert [len(pushed_after(seconds=30)) for _ in range(2)] == [0, 1]


def test_a_page_that_was_hidden_does_not_delay_it(me, other, link, pushed_after):
    other.beside(link)
    other.beside(link, action="away")
    pushed_after(seconds=1)
    me.sow("1", link)
    assert len(pushed_after(seconds=5)) == 1


def test_what_is_no_longer_true_is_not_told(me, other, link, pushed_after):
    other.act(link, action="resign")
    pushed_after(minutes=5)
    me.act(link, action="rematch")
    me.act(link, action="withdraw_offer")
    assert pushed_after(seconds=5) == []


@pytest.mark.parametrize("off", ALL)
def test_each_can_be_switched_off(me, other, link, pushed_after, off):
    other.post("/notifications/", {name: "on" for name in ALL if name != off}, htmx=False)
    told = {}
    steps = [{"pit": 1}, {"action": "resign"}, {"action": "rematch"}]
    for name, step in zip(["tells_move", "tells_result", "tells_challenge"], steps, strict=True):
        me.act(link, **step)
        told[name] = bool(pushed_after(seconds=5))
    assert told == {name: name != off for name in ALL}


def test_it_is_in_the_language_that_its_reader_has_now(me, other, link, pushed_after):
    other.post("/language/", {"language": "de"}, htmx=False)
    other.get("/friend/")
    other.get("/fr/faq/")
    me.sow("1", link)
    [push] = pushed_after(seconds=5)
    assert (push.message["title"], push.message["language"]) == ("Du bist dran", "de")


def test_someone_who_was_removed_reaches_nobody(me, other, link, pushed_after):
    me.sow("1", link)
    other.post(f"{link}remove/")
    me.act(link, action="rematch")
    assert pushed_after(seconds=5) == []


def test_the_reminder_comes_at_the_readers_hour_unless_they_have_played(
    me, subscribe, pushed_after, set_clock
):
    set_clock("2026-03-27 12:00")
    me.client.cookies["zone"] = "Europe/Berlin"
    subscribe(me)
    assert pushed_after(days=1) == []
    me.post("/notifications/", {"reminder_hour": 18}, htmx=False)
    assert pushed_after(hours=4, minutes=59) == []
    [push] = pushed_after(minutes=1)
    assert push.message["address"] == "/daily/"
    # Summer time begins in between.
    assert [len(pushed_after(hours=hours)) for hours in (22, 1, 12)] == [0, 1, 0]
    me.finish("/daily/")
    assert [len(pushed_after(hours=hours)) for hours in (12, 24)] == [0, 1]
    me.post("/notifications/", {"reminder_hour": ""}, htmx=False)
    assert pushed_after(days=1) == []


def test_a_reminder_that_is_hours_late_is_dropped(me, subscribe, pushed_after, set_clock):
    set_clock("2026-03-10 07:00")
    subscribe(me)
    me.post("/notifications/", {"reminder_hour": 8}, htmx=False)
    assert [len(pushed_after(hours=hours)) for hours in (6, 19)] == [0, 1]


def test_they_are_offered_once_after_a_move_in_a_quiet_game(me, other, pushed_after):
    link = me.befriend(other)
    offer = "Get a notification when it is your move?"
    other.beside(link)
    me.sow("1", link)
    assert not me.beside(link, has_sown=1).says(offer)
    pushed_after(minutes=1)
    assert not me.get(link).says(offer)
    assert not me.beside(link).says(offer)
    assert me.beside(link, has_sown=1).says(offer)
    assert not me.beside(link, page="b" * 32, has_sown=1).says(offer)
