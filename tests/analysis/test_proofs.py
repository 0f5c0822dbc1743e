"""What a request cannot prove in a moment is shown as an estimate, until a worker has proven it."""

import json

import pytest

from analysis import library
from analysis.models import StoredAnalysis
from games import searches
from games.ai import analyse_with
from games.ai.solver.searcher import Searcher
from games.engine import Position
from games.models import Change, Game, Wait
from games.playing import play
from games.searches.worker import Worker
from tests.analysis.test_review import TURNS
from tests.support import workers
from tests.support.people import Person

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("busy_workers", "short_requests")]


@pytest.fixture
def short_requests(monkeypatch):
    """With a hash of its own, so that no earlier test has made the proof cheap."""
    monkeypatch.setattr(library, "REQUEST_NODES", 8)
    monkeypatch.setattr(library, "_GLANCE_NODES", 8)
    monkeypatch.setattr(library, "WORSE_PITS_NODES", 0)

    def afresh(position, nodes, *, for_worse_pits=None):
        return analyse_with(Searcher(1), position, nodes, for_worse_pits)

    monkeypatch.setattr(library.ai, "analyse", afresh)


def api(person):
    return json.loads(person.get("/api/v1/analyse", position=TURNS).text)


def test_the_api_says_pending_until_asking_again_would_bring_nothing(me, other):
    assert [(a["exact"], a["pending"]) for a in (api(me), api(other))] == [(False, True)] * 2
    assert len(workers.run_all()) == 1
    answer = api(me)
    assert (answer["value"], answer["exact"], "pending" in answer) == (6, True, False)
    assert all(pit["exact"] for pit in answer["pits"].values())


def test_beyond_reach_an_estimate_stands_until_the_tables_or_the_budget_grow(me, monkeypatch):
    monkeypatch.setattr(library, "POSITION_NODES", 16)
    api(me)
    workers.run_all()
    assert (api(me)["exact"], "pending" in api(me)) == (False, False)
    for older in ({"table_seeds": 4}, {"budget": 0}):
        StoredAnalysis.objects.update(**older)
        assert api(me)["pending"]
        workers.run_all()


def test_the_analysis_board_marks_its_estimate_and_is_told_when_to_replace_it(me):
    page = me.get("/analysis/", position=TURNS)
    progress = page.find('class="proving".*?hx-get="(.*?)"')
    assert "That is an estimate, until" in page.words
    assert "HX-Trigger" not in me.get(progress).headers
    workers.run_all()
    assert "table:refresh" in me.get(progress).headers["HX-Trigger"]
    page = me.get("/analysis/", position=TURNS)
    assert ("That is proven." in page.words, "proving" in page.text) == (True, False)


@pytest.mark.parametrize("htmx", [True, False])
def test_a_hint_waits_for_its_proof_and_only_then_counts_as_help(me, htmx):
    me.play_from(TURNS)
    waiting = me.act("/hint/", me.get(), htmx, action="hint")
    progress = waiting.find('class="proving".*?hx-get="(.*?)"')
    assert ("Working out the best pit" in waiting.words, "★" in waiting.text) == (True, False)
    assert "HX-Trigger" not in me.get(progress).headers
    workers.run_all()
    assert ("hint-ready" in me.get(progress).headers["HX-Trigger"], me.game.used_hints) == (
        True,
        False,
    )
    assert "Pit 1 is best" in me.act("/hint/", waiting, action="hint").words
    assert me.game.used_hints


def test_playing_on_without_the_hint_is_no_help(me):
    me.play_from(TURNS)
    waiting = me.act("/hint/", me.get(), action="hint")
    me.sow("4")
    workers.run_all()
    assert me.get(waiting.find('class="proving".*?hx-get="(.*?)"')).status == 286
    assert (me.act("/hint/", waiting, action="hint").status, me.game.used_hints) == (409, False)


def stored_game(person, pits):
    person.get()
    person.play_from(str(Position.start(3)))
    play.sow(game := person.game, pits)
    while not game.is_finished:
        play.sow(game, game.position.legal_pits()[-1:])
    return f"/review/{game.key}/"


def test_a_review_is_one_search_however_often_it_asks_and_a_hint_goes_first(me, other):
    reviews = [(me, stored_game(me, [1])), (other, stored_game(other, [2]))]
    for _ in range(30):
        for person, path in reviews:
            person.post(f"{path}work/")
    askers = list(Wait.objects.values_list("asker", flat=True))
    assert sorted(map(askers.count, set(askers))) == [1, 1]
    (third := Person()).play_from(TURNS)
    third.act("/hint/", third.get(), action="hint")
    assert Worker().work_a_slice() == library.Prove(
        "6,0,6,5,0,0,0,0,0,0,2,2,1,0,s", every_pit=False
    )


def test_a_review_ends_proven_and_so_does_another_pit_that_is_tried(me):
    me.play_from(TURNS)
    play.sow(game := me.game, [4])
    while not game.is_finished:
        play.sow(game, game.position.legal_pits()[:1])
    workers.work_through(me, path := f"/review/{game.key}/")
    assert "guess" not in me.get(path, all=1).find('(?s)class="grades"(.*?)</ol>')
    page = me.get(f"{path}try/0/", pit=3)
    assert ("costs about" in page.words, 'class="proving"' in page.text) == (True, True)
    workers.run_all()
    page = me.get(f"{path}try/0/", pit=3)
    assert ("costs about" in page.words, 'class="proving"' in page.text) == (False, False)


def test_a_full_queue_is_a_429_that_says_so_while_sowings_go_on(me, other, monkeypatch):
    monkeypatch.setattr("games.searches.asking.MOST_IN_ALL", 0)
    refused = me.get("/api/v1/analyse", position=TURNS)
    assert (refused.status, refused.headers["Retry-After"], "busy" in refused.text) == (
        429,
        "5",
        True,
    )
    assert other.sow("1").pits
    assert other.finish("/daily/").is_over


def test_a_full_queue_is_refused_before_anything_is_searched(me, monkeypatch):
    review = stored_game(me, [1])
    monkeypatch.setattr("games.searches.asking.MOST_IN_ALL", 0)
    monkeypatch.setattr(library, "_store", None)
    assert me.get("/api/v1/analyse", position=TURNS).status == 429
    assert me.post(f"{review}work/").status == 429


def test_a_review_is_searched_by_a_worker_alone_which_tells_of_each_instalment(me, monkeypatch):
    monkeypatch.setattr(library, "INSTALMENT_NODES", 1)
    path = stored_game(me, [1])
    waiting = me.post(f"{path}work/")
    assert (waiting.status, 'data-live="searches"' in waiting.text) == (200, True)
    assert not StoredAnalysis.objects.exists()
    assert set(workers.run_all()) == {library.ProveGame(me.game.pk)}
    assert Change.objects.filter(topic__startswith="searches:").count() > 1
    assert not me.post(f"{path}work/").text.strip()


def test_the_review_of_a_game_that_was_deleted_meanwhile_is_dropped(me):
    me.post(f"{stored_game(me, [1])}work/")
    play.discard(Game.objects.all())
    assert (len(workers.run_all()), StoredAnalysis.objects.exists()) == (1, False)


@pytest.mark.parametrize("is_crowded", [False, True])
def test_in_a_crowd_a_review_is_redrawn_only_when_it_is_whole(me, monkeypatch, is_crowded):
    monkeypatch.setattr(searches, "is_crowded", lambda: is_crowded)
    work = f"{stored_game(me, [1])}work/"
    # It tells of another count than the true one, as a page does that has missed an instalment.
    assert ("HX-Trigger" in me.post(work, {"done": "1"}).headers) != is_crowded
    while (answer := me.post(work, {"done": "0"})).text.strip():
        workers.run_all()
    assert "table:refresh" in answer.headers["HX-Trigger"]
