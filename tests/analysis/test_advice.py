"""Find my best move gives a whole turn, and keeps to it while it is followed."""

import json
from random import Random

import pytest

from analysis import library
from analysis.models import StoredAnalysis
from games import ai
from games.ai.solver.reach import REACH
from games.ai.solver.searcher import Searcher
from games.engine import Position, replay
from games.models import Search
from tests.support import workers

pytestmark = pytest.mark.django_db

TWO_WAYS = Position.parse("6,0,6,5,0,0,10,0,0,0,2,2,1,16,n")
"""After pit 6, pits 4 and 5 are equally good."""


def board(person, position):
    Search.objects.all().delete()  # No worker empties the visitor's share of the queue.
    return person.get("/analysis/", position=str(position), rules=position.rules, you=1)


def advised(person, position):
    words = board(person, position).find('class="prompt">(.*?)</p>')
    return [int(mark) for mark in words if mark.isdecimal()]


def follow(person, position):
    """Check the advice at each position of the turn, and return its pits."""
    pits = advised(person, position)
    *others, last = replay(position, pits)
    assert not last.goes_again
    for made, sowing in enumerate(others, 1):
        assert sowing.goes_again
        assert advised(person, sowing.after) == pits[made:]
    return pits


def store(position, **changes):
    """Keep the position's analysis as proven, but with these changes."""
    library._search_in_worker(Searcher(1), position, thorough=True)
    row = StoredAnalysis.objects.get(rows=library._key(position))
    row.found |= changes
    row.save()


def test_a_turn_that_leaves_the_opening_book_is_whole(me):
    assert follow(me, Position.parse("5,5,5,4,0,5,1,5,5,0,5,0,6,2,s")) == [2, 4]


def test_of_two_equal_ways_one_is_kept_to(me):
    assert follow(me, TWO_WAYS) == [6, 4]


def test_hints_and_the_api_keep_to_their_line_too():
    line = ai.analyse(TWO_WAYS).line
    for made, sowing in enumerate(replay(TWO_WAYS, line), 1):
        assert ai.analyse(sowing.after).line == line[made:]


@pytest.mark.parametrize("line", ["6", "64"])
def test_what_an_earlier_release_stored_gives_a_whole_and_steady_turn(me, line):
    store(TWO_WAYS, line=line)
    store(TWO_WAYS.sow(6).after, line="5")
    assert follow(me, TWO_WAYS) == [6, 5, 6, 4]


@pytest.mark.slow
@pytest.mark.parametrize("rules", REACH)
@pytest.mark.parametrize("most", [3, 10])
def test_on_any_board_the_turn_is_whole_and_steady(me, monkeypatch, rules, most):
    """The boards with few seeds are proven, and the others estimated."""
    if most > 3:
        monkeypatch.setattr(library, "REQUEST_NODES", 600)
        monkeypatch.setattr(library, "RELAY_REQUEST_NODES", 600)
    rng, lengths = Random(most), []
    while len(lengths) < 8:
        counts = tuple(0 if hole in (6, 13) else rng.randint(0, most) for hole in range(14))
        if sum(counts) <= 72:
            lengths.append(len(follow(me, Position(counts, rules=rules))))
    assert max(lengths) > 1


@pytest.mark.slow
def test_an_estimated_turn_goes_on_past_eight_sowings(me):
    position = Position.parse("6,5,4,3,2,1,0,8,8,8,8,8,8,0,s")
    assert len(follow(me, position)) > 8
    answer = json.loads(me.get("/api/v1/analyse", position=position).text)
    assert not answer["exact"]
    assert not all(sowing.goes_again for sowing in replay(position, answer["line"]))


def test_a_turn_is_called_proven_only_when_all_of_it_is(me):
    store(TWO_WAYS, line="6")
    after = TWO_WAYS.sow(6).after
    store(after, exact=False, line="5", pits={"5": {"value": 0, "exact": False}})
    StoredAnalysis.objects.filter(rows=library._key(after)).update(budget=0)
    page = board(me, TWO_WAYS)
    progress = page.find('class="proving".*?hx-get="(.*?)"')
    assert "Not every pit in this advice is proven." in page.words
    assert "HX-Trigger" not in me.get(progress).headers
    workers.run_all()
    assert "table:refresh" in me.get(progress).headers["HX-Trigger"]
    assert "That is proven." in board(me, TWO_WAYS).words
    assert advised(me, TWO_WAYS) == [6, 4]


def test_a_long_turn_queues_its_searches_one_at_a_time(me):
    assert len(advised(me, Position.parse("6,5,4,3,2,1,0,8,8,8,8,8,8,0,s"))) > 2
    assert Search.objects.count() == 1
