"""A first try that ends while something else happens to its player."""

import threading
from contextlib import suppress
from functools import partial

import pytest
from django.db import connection

from daily import tries
from daily.models import FirstTry
from games.engine import Side
from games.models import Game
from games.playing import play
from tests.support.people import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def first_try_of(person):
    return Game.objects.get(key=person.sow("1", "/daily/").state["game"])


def streaks():
    return list(FirstTry.objects.order_by("board").values_list("streak", flat=True))


def test_a_day_that_ends_just_after_a_restore_counts_for_the_restored_player(me, other):
    as_read = first_try_of(me)
    me.restore(other.new_code())
    play.resign(as_read, Side.SOUTH)
    assert streaks() == [1]


def test_two_days_that_end_at_once_make_one_streak(me, set_clock, monkeypatch):
    games = []
    for day in ("2026-03-01", "2026-03-02"):
        set_clock(f"{day}T12:00")
        games.append(first_try_of(me))
    have_counted, count_streaks = threading.Barrier(2), tries.count_streaks

    def count_and_wait_for_the_other(own):
        count_streaks(own)
        assert connection.in_atomic_block
        with suppress(threading.BrokenBarrierError):
            have_counted.wait(0.3)

    monkeypatch.setattr(tries, "count_streaks", count_and_wait_for_the_other)
    at_once([partial(play.resign, game, Side.SOUTH) for game in games])
    assert streaks() == [1, 2]
