"""The queue of long searches."""

from dataclasses import dataclass
from functools import partial
from itertools import islice

import pytest
from django.core.management import call_command

from games import searches
from games.errors import TooManyError
from games.models import Change, Search, Wait
from games.searches import Urgency, asking
from games.searches.worker import Worker
from tests.support import workers
from tests.support.people import at_once

pytestmark = pytest.mark.django_db

finished = []


@dataclass(frozen=True)
class Count(searches.Task):
    name: str
    slices: int = 1

    def run(self, searcher):
        for _ in range(self.slices - 1):
            searcher.end_slice()
        if self.name == "faulty":
            raise ValueError
        finished.append(self.name)


@pytest.fixture(autouse=True)
def noon(time_machine, monkeypatch):
    finished.clear()
    time_machine.move_to("2027-06-01 12:00:00+00:00")
    # This file is not on the path by which a worker imports a task.
    monkeypatch.setattr("games.searches.tasks.import_string", lambda path: Count)


def want(*names, slices=1, urgency=Urgency.REVIEW, asker="ann"):
    for name in names:
        searches.want(Count(name, slices), urgency, asker)


def served(worker, most=1000):
    """Return the name that each of the next slices goes to."""
    return [task.name for task in islice(iter(worker.work_a_slice, None), most)]


def test_a_search_is_shared_by_all_who_ask_for_it_and_each_of_them_is_told():
    for name in ("ann", "ben"):
        want("a", asker=name)
    assert workers.run_all() == [Count("a")]
    assert {change.topic for change in Change.objects.all()} == {"searches:ann", "searches:ben"}
    assert (Search.objects.count(), Wait.objects.count()) == (0, 0)


@pytest.mark.django_db(transaction=True)
def test_asked_for_at_once_and_found_by_several_workers_it_is_searched_once():
    at_once([partial(want, "a")] * 4)
    at_once([workers.run_all] * 4)
    assert finished == ["a"]


def test_games_come_before_study_and_that_before_reviews():
    want("six seeds", urgency=Urgency.LONG)
    want("review")
    want("study", urgency=Urgency.STUDY)
    want("hint", urgency=Urgency.GAME)
    assert served(Worker()) == ["hint", "study", "review", "six seeds"]


def test_a_search_moves_up_when_its_asker_needs_it_more():
    want("first", "second")
    want("second", urgency=Urgency.GAME)
    assert served(Worker()) == ["second", "first"]


def test_a_long_search_gives_way_between_slices_and_then_goes_on():
    worker = Worker()
    want("dear", slices=4, urgency=Urgency.STUDY)
    assert served(worker, 2) == ["dear", "dear"]
    want("reply", urgency=Urgency.GAME, asker="ben")
    assert served(worker) == ["reply", "dear", "dear"]
    assert finished == ["reply", "dear"]


def test_askers_take_turns_however_much_each_wants():
    want(*"abcdef", slices=2)
    want("z", slices=3, asker="ben")
    assert served(Worker(), 6) == ["a", "z", "a", "z", "b", "z"]


def test_a_search_that_has_had_many_slices_falls_behind_reviews():
    worker = Worker()
    want("dear", slices=100, urgency=Urgency.STUDY)
    want("review", asker="ben")
    assert served(worker, 7) == [*["dear"] * Urgency.STUDY.most_slices, "review", "dear"]


def test_the_least_urgent_is_served_once_it_has_waited_long_enough(time_machine):
    for _ in range(5):
        want("six seeds", urgency=Urgency.LONG)
        time_machine.shift(8)
    want("review", asker="ben")
    assert served(Worker()) == ["six seeds", "review"]


def test_a_search_stops_when_nobody_asks_any_more(time_machine):
    worker = Worker()
    want("forgotten", "awaited", slices=3)
    want("forgotten", slices=3, asker="ben")
    assert served(worker, 2) == ["forgotten", "forgotten"]
    time_machine.shift(8)
    want("awaited", slices=3)
    time_machine.shift(8)
    assert served(worker) == ["awaited"] * 3
    assert finished == ["awaited"]


def test_another_worker_takes_a_search_over_only_when_its_lease_has_run_out(time_machine):
    killed, other = Worker(), Worker()
    want("a", slices=2)
    served(killed, 1)
    time_machine.shift(8)
    want("a", slices=2)
    assert served(other) == []
    time_machine.shift(8)
    assert (served(other), finished) == (["a", "a"], ["a"])


def test_a_fault_in_a_search_is_logged_and_the_worker_goes_on(caplog):
    want("faulty", "sound")
    assert (served(Worker()), finished) == (["faulty", "sound"], ["sound"])
    assert "A search failed." in caplog.text


def test_one_visitor_cannot_fill_the_queue_and_nor_can_a_crowd(monkeypatch):
    monkeypatch.setattr(asking, "MOST_IN_ALL", 27)
    want(*map(str, range(asking.MOST_FOR_ONE_VISITOR)))
    with pytest.raises(TooManyError, match="You have 24 searches waiting"):
        want("one more")
    want("0", "b", "c", asker="ben")
    with pytest.raises(TooManyError, match="busy"):
        want("d", asker="cy")
    workers.run_all()
    want("one more")
    assert workers.run_all() == [Count("one more")]


def test_prune_forgets_searches_that_nobody_wants_and_old_news(time_machine):
    want("done", "left")
    Worker().work_a_slice()
    time_machine.shift(120)
    call_command("prune")
    assert [model.objects.count() for model in (Search, Wait, Change)] == [0, 0, 0]
