"""Two requests at once. The first is held up at each of its queries in turn."""

import threading
from datetime import date
from functools import partial
from itertools import count

import pytest
from django.core.management import call_command
from django.db import connection

from account.models import RestoreCode
from daily.models import FirstTry
from games.models import Game, Player
from tests.support.people import SETTINGS, Person, at_once

pytestmark = [pytest.mark.slow, pytest.mark.django_db(transaction=True)]

PATIENCE = 0.15
"""How long the first request waits for the second, which may be waiting for its lock."""


def overlap(first, second, after):
    """Run `second` when `first` has made so many queries. Say too whether it made that many."""
    go, done, made = threading.Event(), threading.Event(), count()

    def hold_up(execute, *query):
        # Nothing can come between the queries of one transaction on SQLite.
        is_alone = connection.vendor == "sqlite" and connection.in_atomic_block
        if not is_alone and next(made) == after:
            go.set()
            done.wait(PATIENCE)
        return execute(*query)

    def run_first():
        try:
            with connection.execute_wrapper(hold_up):
                return first()
        finally:
            go.set()

    def run_second():
        go.wait()
        try:
            return second()
        finally:
            done.set()

    return at_once([run_first, run_second]), next(made) > after


def finished_match(host, guest):
    guest.act(link := host.invite(), action="join")
    guest.act(link, action="resign")
    return link


def pressing(person, path, **fields):
    return partial(person.twin().post, path, person.form_at(path) | fields)


def accepting_a_rematch(me):
    link = finished_match(me, friend := Person())
    friend.act(link, action="rematch")
    return pressing(me, link, action="rematch")


def the_friend_accepting(me):
    link = finished_match(me, friend := Person())
    me.act(link, action="rematch")
    return pressing(friend, link, action="rematch")


DEEDS = {
    "a rematch": accepting_a_rematch,
    "the friend's rematch": the_friend_accepting,
    "a first sowing": lambda me: pressing(me, "/", pit=3),
    "a first try": lambda me: pressing(me, "/daily/", pit=1),
    "a new game": lambda me: pressing(me, "/", action="new"),
    "an invitation": lambda me: pressing(me, "/friend/", seeds=4, first="s"),
    "joining": lambda me: pressing(me, Person().invite(), action="join"),
    "a code": lambda me: pressing(me, "/me/code/"),
    "settings": lambda me: pressing(me, "/settings/", **SETTINGS | {"seeds": 3}),
}
UPHEAVALS = {
    "a restore": lambda me: partial(me.twin().restore, Person().new_code()),
    "a deletion": lambda me: partial(me.twin().post, "/me/delete/", htmx=False),
}


def assert_nothing_is_stranded():
    merged_away = Player.objects.exclude(merged_into=None)
    for model, key in [
        (Game, "south"),
        (Game, "north"),
        (FirstTry, "player"),
        (RestoreCode, "player"),
    ]:
        assert not model.objects.filter(**{f"{key}__in": merged_away}).exists(), (model, key)
    assert not merged_away.exclude(current_game=None).exists()
    assert not Game.objects.filter(south=None, north=None).exists()
    assert not Game.objects.filter(south=None, winner="").exists()


@pytest.mark.parametrize("upheaval", UPHEAVALS)
@pytest.mark.parametrize("deed", DEEDS)
def test_nothing_fails_or_is_stranded_beside_a_restore_or_a_deletion(deed, upheaval):
    for after in count():
        (me := Person()).choose(speed="off")
        (answer, upset), is_midway = overlap(DEEDS[deed](me), UPHEAVALS[upheaval](me), after)
        assert (answer.status < 500, upset.status) == (True, 302), after
        assert_nothing_is_stranded()
        if not is_midway:
            break


def test_withdrawing_never_deletes_a_game_that_has_been_joined():
    for after in count():
        link = (host := Person()).invite()
        asked = pressing(host, link, action="withdraw"), pressing(Person(), link, action="join")
        (withdrawn, joined), is_midway = overlap(*asked, after)
        outcome = withdrawn.status, joined.status, host.get(link).status
        assert outcome in [(200, 404, 404), (409, 200, 200)], after
        if not is_midway:
            break


@pytest.mark.parametrize("is_finished", [True, False])
def test_two_friends_who_delete_at_once_leave_nothing(is_finished):
    for after in count():
        host, guest = Person(), Person()
        guest.act(link := host.invite(), action="join")
        if is_finished:
            guest.act(link, action="resign")
        answers, is_midway = overlap(*(UPHEAVALS["a deletion"](p) for p in (host, guest)), after)
        assert [answer.status for answer in answers] == [302, 302], after
        assert (Game.objects.count(), Player.objects.count()) == (0, 0), after
        if not is_midway:
            break


def test_prune_spares_a_player_who_has_just_been_restored():
    for after in count():
        code = (away := Person()).new_code()
        Player.objects.filter(pk=away.player.pk).update(last_seen=date(2020, 1, 1))
        key = (me := Person()).sow("3").state["game"]
        _, is_midway = overlap(partial(call_command, "prune"), partial(me.restore, code), after)
        assert me.get().state["game"] == key, after
        if not is_midway:
            break
