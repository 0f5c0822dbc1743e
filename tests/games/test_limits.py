"""What the limits keep of an address, and for how long."""

import pytest
from django.db import connection

from games.models import RateCounter, Search, Wait
from games.players import limits
from mancala_site.ops import housekeeping

pytestmark = pytest.mark.django_db


def hashes():
    counts = RateCounter.objects.filter(used__gt=0).values_list("key", flat=True)
    return {*counts, *Wait.objects.values_list("asker", flat=True)}


def ask_for_a_search(person, game="1"):
    person.get("/api/v1/analyse", game=game, seeds=6)


@pytest.fixture(autouse=True)
def noon(set_clock, busy_workers):
    set_clock("2027-01-01 12:00")


def test_a_hash_cannot_be_worked_out_from_the_address_and_the_time(me):
    ask_for_a_search(me)
    first = hashes()
    RateCounter.objects.all().delete()
    Search.objects.all().delete()
    ask_for_a_search(me, game="2")
    assert (len(first), len(first | hashes())) == (2, 4)


def test_servers_with_their_own_secrets_share_a_count_but_a_copied_file_does_not(settings):
    limits.NEW_GAMES.spend("192.0.2.7")
    settings.SECRET_KEY = "another machine's"
    limits.NEW_GAMES.spend("192.0.2.7")
    assert len(hashes()) == {"postgresql": 1, "sqlite": 2}[connection.vendor]


def test_the_hashes_and_their_key_go_when_the_period_ends(me, set_clock):
    ask_for_a_search(me)
    set_clock("2027-01-01 12:09:59")
    housekeeping.forget()
    assert len(hashes()) == 1
    set_clock("2027-01-01 12:10")
    housekeeping.forget()
    assert (hashes(), RateCounter.objects.count()) == (set(), 0)


def test_under_any_server_a_new_period_drops_the_last(set_clock):
    limits.NEW_GAMES.spend("192.0.2.7")
    earlier = hashes()
    set_clock("2027-01-01 12:10")
    limits.NEW_GAMES.spend("192.0.2.7")
    assert (len(earlier), earlier & hashes()) == (1, set())
