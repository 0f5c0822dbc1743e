"""Announcing changes, and reading them."""

import pytest

from games.live.listener import Feed
from games.models import Change

pytestmark = pytest.mark.django_db


def topics():
    return sorted(Change.objects.values_list("topic", flat=True))


def test_a_game_against_the_computer_announces_nothing(me):
    me.finish()
    assert topics() == []


def test_a_friends_sowing_is_announced_to_the_game_and_to_both_players(me, other):
    link = me.invite()
    other.act(link, action="join")
    Change.objects.all().delete()
    me.sow("1", link)
    players = [f"{kind}:{one.player.pk}" for one in (me, other) for kind in ("friends", "company")]
    assert topics() == sorted([*players, f"game:{me.get(link).state['game']}"])


def test_a_change_that_is_committed_after_a_later_one_is_still_read_and_only_once():
    feed = Feed()

    def read_after_committing(*numbers):
        Change.objects.bulk_create(Change(pk=number, topic="game:a") for number in numbers)
        return [change.pk for change in feed.read()]

    assert read_after_committing(1, 4) == [1, 4]
    assert read_after_committing(3, 5) == [3, 5]
    assert read_after_committing(2) == [2]
    assert read_after_committing() == []
