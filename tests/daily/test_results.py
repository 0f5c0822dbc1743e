from collections import Counter
from datetime import date
from functools import partial

import pytest

from daily import best
from daily.comparison import best_comparison
from daily.history import History
from daily.models import DailyBoard, Tally
from daily.standings import Standings
from games.ai.levels import daily_opponent
from games.engine import Side, replay
from tests.daily.scores import pits_that_store
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db

DAY = date(2027, 6, 1)


@pytest.fixture
def board(set_clock):
    set_clock(f"{DAY} 12:00")
    return DailyBoard.served_on(DAY)


def add_scores(board, *scores):
    for score, players in Counter(scores).items():
        Tally.objects.update_or_create(board=board, score=score, defaults={"players": players})


def test_ranks_are_shared_by_ties(board):
    board.best = 40
    add_scores(board, 40, 40, 30, 25, 25, 20, 10, 0)
    found = Standings.of(board, yours=25)
    assert (found.players, found.median, found.top, found.reached_best) == (8, 25, 40, 2)
    assert (found.rank, found.tied_with, found.better_than_percent) == (4, 1, 37)
    assert [bar.score for bar in found.bars if bar.is_yours] == [25]
    assert sum(bar.players for bar in found.bars) == 8


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_players_who_finish_at_once_are_all_counted_and_an_unfinished_try_is_not(me, board):
    me.sow("1", "/daily/")
    at_once([partial(Person().finish, "/daily/") for _ in range(5)])
    assert list(Standings.of(board, None).players_by_score.values()) == [5]


def test_the_median_of_two_lies_between_them(board):
    add_scores(board, 20, 25)
    assert Standings.of(board, None).median == 22.5


def test_results_are_open_to_someone_who_has_not_played(me, board):
    page = me.get("/daily/results/")
    assert ("Nobody has finished" in page.words, "histogram" in page.text) == (True, False)


@pytest.mark.slow
def test_a_lone_player_is_compared_with_the_computers_and_can_share(me, board):
    best.prove(board)
    board.refresh_from_db()
    me.sow(pits_that_store(22, DAY), "/daily/")
    page = me.get("/daily/results/")
    words = page.words
    assert "You stored 22" in words
    assert words.index("Current streak 1") < words.index("Everyone’s first tries")
    assert f"Sharp computer {board.level_scores['sharp']}" in words
    assert ("You are the only one" in words, "histogram" in page.text) == (True, False)
    shared = f"#517 ★☆☆ I stored 22 of a possible {board.best}. 🔥 Streak: 1 day http://testserver/"
    assert shared in words


@pytest.mark.parametrize(
    ("score", "everyone", "earlier", "said"),
    [
        (40, [40, 40, 40], [], "Perfect! Nobody could store more."),
        (20, [20, 19, 3], [], "The top score of 3 players"),
        (31, [31, 10], [], "1 more than Sharp"),
        (28, [28, 40, 40], [], "4 more than Normal"),
        (24, [24], [], "As many as Normal"),
        (20, [20, 1, 2, 30], [], "Better than 50% of players"),
        (20, [20, 1, 30, 30], [19, 3], "Your best score yet"),
        (20, [20], [30], "5 more than Easy"),
        (12, [12, 30, 30], [30, 10], "2 more than last time"),
        (12, [12, 30, 30], [30], "4 seeds from the next star"),
    ],
)
def test_a_score_gets_the_best_comparison_that_is_true(board, score, everyone, earlier, said):
    board.best = 40
    board.level_scores = {"easy": 15, "normal": 24, "sharp": 30}
    add_scores(board, *everyone)
    assert best_comparison(board, score, Standings.of(board, score), earlier) == said


def test_the_goals_show_before_the_first_move_and_each_is_told_once_as_it_is_reached(me, board):
    best.prove(board)
    board.refresh_from_db()
    page = me.get("/daily/")
    goals = f"One star 16 Two stars 25 Three stars {(26 + board.best) // 2} The crown {board.best}"
    assert goals in page.words
    told = []
    for sowing in replay(board.start, board.best_line):
        if sowing.side is Side.SOUTH:
            page = me.act("/daily/", page, pit=sowing.pit)
            stored = int(page.position.split(",")[6])
            assert ("One star 16 (reached)" in page.words) == (stored >= 16)
            told.append(page.find('<b class="news">(.*?)<'))
    assert told.count("You have your first star!") == 1
    assert page.words.count("(reached)") == 4


def test_one_calendar_serves_results_and_archive_and_marks_practised_days(me, board):
    me.sow("1", "/daily/2027-05-30/")
    me.get("/daily/2027-05-29/")
    assert 'class="calendar"' not in me.get("/daily/results/").text
    calendar = me.get("/daily/archive/2027-05/").text
    assert ("30 May: practised" in calendar, "29 May: not played" in calendar) == (True, True)


@pytest.mark.slow
def test_the_number_of_queries_does_not_grow_with_the_players(me, board, django_assert_num_queries):
    me.finish("/daily/")
    workers.run_all()
    for _ in range(2):
        with django_assert_num_queries(12):
            me.get("/daily/results/")
        add_scores(board, *range(40))


def test_the_best_line_is_shown_only_once_the_day_is_over(me, board, set_clock):
    best.prove(board)
    board.refresh_from_db()
    assert me.get(f"/daily/{DAY}/best/").status == 404
    assert board.best_line not in me.get("/daily/results/").text + me.get("/daily/").text
    set_clock("2027-06-02 11:59")
    assert me.get(f"/daily/{DAY}/best/").status == 404
    set_clock("2027-06-02 12:00")
    assert me.get(f"/daily/{DAY}/best/", at=999).position.split(",")[6] == str(board.best)


@pytest.mark.slow
def test_opening_a_board_has_its_best_proven_in_the_background(me, board):
    for person in (me, Person()):
        person.get("/daily/")
    assert workers.run_all() == [best.ProveDay(str(DAY))]
    board.refresh_from_db()
    assert board.best == daily_opponent.best_against(board.start).score
    assert f"The best possible is {board.best}." in me.get("/daily/results/").words


def test_the_best_is_proven_again_after_a_failure(me, board, monkeypatch):
    me.get("/daily/")
    with monkeypatch.context() as patched:
        patched.setattr(daily_opponent, "best_against", lambda *_: 1 / 0)
        workers.run_all()
    assert DailyBoard.objects.get().best is None
    me.get("/daily/")
    workers.run_all()
    assert DailyBoard.objects.get().best > 24


@pytest.mark.slow
def test_a_streak_runs_over_29_february_and_breaks_at_a_gap(me, set_clock):
    def streaks_on(day):
        set_clock(f"2028-{day} 08:00")
        history = History.of(me.player)
        return history.current_streak, history.longest_streak, history.days_played

    for day in ("02-28", "02-29", "03-01"):
        set_clock(f"2028-{day} 08:00")
        me.finish("/daily/")
    assert streaks_on("03-01") == streaks_on("03-02") == (3, 3, 3)
    assert streaks_on("03-03") == (0, 3, 3)
    me.finish("/daily/")
    assert streaks_on("03-03") == (1, 3, 4)
    assert "29 February: you stored" in me.get("/daily/archive/2028-02/").text
