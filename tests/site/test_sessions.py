"""A player outlives a visit to the wrong database, and a disk that is full."""

from contextlib import contextmanager

import pytest
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection, transaction

from games.models import Player
from mancala_site.http.sessions import MOST_KEYS
from tests.support.people import Person
from tests.support.server import Server
from tests.support.visitor import Visitor

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"


@contextmanager
def an_empty_database():
    with transaction.atomic():
        Session.objects.all().delete()
        Player.objects.update(csrf_digest=None)
        yield
        transaction.set_rollback(True)


@pytest.mark.django_db
@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda me: me.get("/faq/"),
        lambda me: me.sow("1"),
        lambda me: me.restore(Person().new_code()),
        lambda me: (me.sow("1"), me.post("/me/delete/", htmx=False)),
    ],
    ids=["reads", "sows", "restores", "deletes"],
)
def test_the_player_is_back_when_the_right_database_is(me, meanwhile):
    position = me.sow("3").position
    for _ in range(MOST_KEYS + 2):
        with an_empty_database():
            assert me.get().position == START
            meanwhile(me)
    assert me.get().position == position
    assert me.client.cookies["sessionid"].value.count(".") < MOST_KEYS


@pytest.mark.django_db
def test_the_older_player_counts_once_their_data_is_loaded_beside_a_newer_one(me, set_clock):
    position = me.sow("3").position
    me.get()
    dump = Session.objects.get()
    Session.objects.all().delete()
    me.sow("1")
    set_clock("2027-02-01 12:00")
    me.get()
    dump.save()
    assert me.get().position == position


@pytest.mark.django_db
def test_a_key_that_a_browser_makes_up_is_never_given_a_session(me):
    me.client.cookies["sessionid"] = "a" * 32
    position = me.sow("3").position
    (planter := Person()).client.cookies["sessionid"] = "a" * 32
    assert (planter.get().position, me.get().position) == (START, position)


@pytest.mark.django_db
def test_forget_me_also_forgets_who_the_browser_is_in_another_database(me):
    me.sow("3")
    with an_empty_database():
        me.sow("1")
        me.post("/me/forget/", htmx=False)
    assert me.get().position == START


@pytest.mark.slow
def test_one_browser_is_its_own_player_in_each_of_two_data_folders(tmp_path):
    with Server(tmp_path / "one") as one, Server(tmp_path / "another") as another:
        at_one, at_another = Visitor(one.port), Visitor(another.port)
        at_another.cookies = at_one.cookies  # Cookies ignore ports.
        first = at_one.submit("/", pit="3").position
        second = at_another.submit("/", pit="1").position
        assert (at_one.get("/").position, at_another.get("/").position) == (first, second)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("table", ["", "django_session"])
def test_a_returning_visitor_can_read_on_a_full_disk_and_is_renewed_later(me, set_clock, table):
    def full_disk(execute, sql, *arguments):
        if sql.startswith(("UPDATE", "INSERT", "DELETE")) and table in sql:
            raise OperationalError("database or disk is full")
        return execute(sql, *arguments)

    position = me.sow("3").position
    set_clock("2027-02-01 12:00")
    with connection.execute_wrapper(full_disk):
        assert (me.get().position, me.get("/me/").status) == (position, 200)
    me.get()
    assert str(me.player.last_seen) == me.client.session["renewed"] == "2027-02-01"
