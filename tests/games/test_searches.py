"""The queue of long searches."""

from functools import partial

import pytest
from django.core.management import call_command
from django_tasks_db.models import DBTaskResult

from games import searches
from games.errors import TooManyError
from games.models import Search
from games.searches import Urgency, asking
from tests.support import workers
from tests.support.people import at_once

pytestmark = pytest.mark.django_db

searched = []


@searches.search_task
def shout(subject):
    searched.append(subject)
    if subject == "fatal" and searched.count(subject) == 1:
        raise SystemExit
    return subject.upper()


@pytest.fixture(autouse=True)
def noon(set_clock, monkeypatch):
    searched.clear()
    set_clock("2027-06-01 12:00:00")
    # This file is not on the path by which a worker imports a task.
    monkeypatch.setattr("django_tasks_db.models.import_string", lambda path: shout)


def want(*subjects, urgency=Urgency.REVIEW, asker="ann"):
    return searches.want(shout, subjects, urgency, asker)


def test_a_search_is_shared_by_all_who_ask_for_it():
    assert [want("a", asker=name) for name in ("ann", "ben")] == [{}, {"a": None}]
    assert workers.run_all() == ["a"]
    assert (want("a", asker="cy"), workers.run_all()) == ({"a": "A"}, [])


@pytest.mark.django_db(transaction=True)
def test_asked_for_at_once_it_is_searched_once():
    at_once([partial(want, "a")] * 4)
    at_once([partial(shout.call, "a")] * 4)
    assert (searched, Search.objects.get().answer) == (["a"], "A")


def test_games_come_before_study_and_that_before_reviews_and_a_search_can_move_up():
    want("review", "moved up")
    want("study", urgency=Urgency.STUDY)
    want("hint", urgency=Urgency.GAME)
    want("moved up", urgency=Urgency.GAME)
    workers.run_all()
    assert (set(searched[:2]), searched[2:]) == ({"hint", "moved up"}, ["study", "review"])


def test_a_search_is_dropped_unless_somebody_keeps_asking(set_clock):
    want("forgotten", "awaited")
    set_clock("2027-06-01 12:00:20")
    want("awaited")
    set_clock("2027-06-01 12:00:40")
    workers.run_all()
    assert (searched, Search.objects.count()) == (["awaited"], 1)


def test_a_search_whose_worker_was_killed_is_made_again(set_clock):
    want("fatal")
    with pytest.raises(SystemExit):
        workers.run_all()
    assert (want("fatal"), workers.run_all()) == ({"fatal": None}, [])
    set_clock("2027-06-01 12:00:16")
    want("fatal")
    workers.run_all()
    assert want("fatal") == {"fatal": "FATAL"}


def test_one_visitor_cannot_fill_the_queue_and_nor_can_a_crowd(monkeypatch):
    monkeypatch.setattr(asking, "MOST_IN_ALL", 26)
    want(*map(str, range(asking.MOST_FOR_ONE_VISITOR)))
    with pytest.raises(TooManyError, match="You have 24 searches waiting"):
        want("one more")
    want("0", "b", "c", asker="ben")
    with pytest.raises(TooManyError, match="busy"):
        want("d", asker="cy")
    assert searches.pause_ms() == 100 + 25 * 26
    workers.run_all()
    assert want("one more") == {}


def test_prune_forgets_yesterdays_searches_and_tasks(set_clock):
    want("a")
    DBTaskResult.objects.get().claim("a worker that was killed")
    set_clock("2027-06-03 12:00")
    call_command("prune")
    assert (Search.objects.count(), DBTaskResult.objects.count()) == (0, 0)
