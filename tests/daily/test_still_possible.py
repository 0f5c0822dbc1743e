"""What was still possible at each move: its proof, the review, practice and the command."""

import json
import re
from datetime import date
from functools import cache

import pytest
from django.core.management import CommandError, call_command

from daily import best
from daily.models import DailyBoard, Proof
from daily.trail import Trail
from games.ai.levels import daily_opponent
from games.engine import Side, replay
from games.engine.turns import captured, turns_of
from games.models import Game
from tests.daily.scores import pits_that_store
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db

DAY = date(2026, 12, 24)
BOARD = f"/daily/{DAY}/"


@pytest.fixture
def board(set_clock):
    set_clock(f"{DAY} 12:00")
    best.prove(DailyBoard.served_on(DAY))
    return DailyBoard.objects.get()


def play(me, board, pits):
    """Play and prove a game, as the pages would have it done in the background."""
    game = Game.objects.get(key=me.sow(pits, BOARD).state["game"])
    Trail(board, game).prove()
    return Trail(board, game)


def best_pits(board):
    return [s.pit for s in replay(board.start, board.best_line) if s.side is Side.SOUTH]


@cache
def by_brute_force(position):
    if position.is_over:
        return position.store(Side.SOUTH)
    is_players = position.to_move is Side.SOUTH
    pits = position.legal_pits() if is_players else [daily_opponent.reply(position)]
    return max(by_brute_force(position.sow(pit).after) for pit in pits)


def printed(capsys, pits):
    call_command("daily_board", str(DAY), "--game", pits, "--json")
    return json.loads(capsys.readouterr().out)["still_possible"]


@pytest.mark.slow
@pytest.mark.parametrize("score", [14, 22, 27])
def test_the_figures_fall_from_the_best_to_the_score_as_brute_force_has_it(
    me, board, capsys, score
):
    trail = play(me, board, pits_that_store(score, DAY))
    figures = printed(capsys, trail.game.sowings)
    assert figures == [*(move.best.score for move in trail.moves), score]
    assert figures == sorted(figures, reverse=True)
    assert sum(move.cost for move in trail.moves) == board.best - score
    small = [move for move in trail.moves if move.sowing.before.seeds_in_play <= 22]
    assert len(small) > 3
    assert [m.best.score for m in small] == [by_brute_force(m.sowing.before) for m in small]
    for move in trail.moves:
        assert (
            replay(move.sowing.before, move.best.line)[-1].after.store(Side.SOUTH)
            == move.best.score
        )


def test_the_command_takes_a_game_that_stops_anywhere_and_refuses_another_opponent(board, capsys):
    sowings = replay(board.start, board.best_line)
    reply = next(at for at, sowing in enumerate(sowings) if sowing.side is Side.NORTH)
    assert printed(capsys, "") == [board.best]
    for length in (reply, reply + 1):
        assert printed(capsys, " ".join(board.best_line[:length])) == [board.best] * (reply + 1)
    other = next(p for p in sowings[reply].before.legal_pits() if p != sowings[reply].pit)
    for pits, cause in [(f"{board.best_line[:reply]}{other}", "the computer's"), ("7", "1 to 6")]:
        with pytest.raises(CommandError, match=cause):
            printed(capsys, pits)
    assert not Proof.objects.exists()


def test_the_best_line_is_charged_nothing_and_needs_no_further_proof(me, board):
    page = me.sow(best_pits(board), BOARD)
    assert page.find('class="stars is-the-best".*?aria-label="(.*?)"') == "3 stars of 3"
    shared = re.search('(?s)data-shares="(.*?)"', page.text)[1]
    assert shared.count("🟩") == len(best_pits(board))
    review = me.get(me.get(f"/review/{page.state['game']}/").headers["Location"])
    assert f"{board.best} of a possible {board.best} Your best moment" in review.words
    assert not Proof.objects.exists()


@pytest.mark.slow
def test_the_share_text_has_a_square_for_each_move_and_the_page_says_the_same(me, board):
    trail = play(me, board, pits_that_store(27, DAY))
    head, stored, streak, *squares, link = re.search('(?s)data-shares="(.*?)"', me.get(BOARD).text)[
        1
    ].split("\n")
    assert (head, link) == ("Mancala Daily Board #358", f"http://testserver{BOARD}")
    assert stored == f"★★☆ I stored 27 of a possible {board.best}."
    assert streak == "🔥 Streak: 1 day"
    kinds = ["🟩" if m.cost == 0 else "🟨" if m.cost < 3 else "🟥" for m in trail.moves]
    assert "".join(squares) == "".join(kinds)
    assert f"{kinds.count('🟩')} moves cost nothing." in me.get("/daily/results/").words
    assert 'og:title" content="Daily Board #358' in me.get(BOARD).text


@pytest.mark.slow
def test_the_better_pit_and_its_line_wait_until_the_day_is_over(me, other, board, set_clock):
    trail = play(me, board, pits_that_store(22, DAY))
    move, review = trail.costly_moves[0], f"/daily/review/{trail.game.key}/"
    line = f"{review}line/{move.number}/"
    (finisher := Person()).finish(BOARD)
    for viewer in (me, finisher):
        page = viewer.get(review, at=move.at)
        assert f"Pit {move.sowing.pit} cost {move.cost} seed" in page.words
        assert not re.search('Better|class="note best|/line/', page.text)
        assert viewer.get(line).status == 404
    other.sow("1", BOARD)
    set_clock("2026-12-25 11:59")
    assert me.get(line).status == 404
    set_clock("2026-12-25 12:00")
    assert "★ Better" in me.get(review, at=move.at).words
    assert (branch := me.get(line)).position == str(move.sowing.before)
    assert f"Try pit {move.best.line[0]} in place of pit {move.sowing.pit}." in branch.words
    assert not me.get(line, at=move.at + 1).says("Best play")
    assert me.get(line, at=999).position.split(",")[6] == str(move.best.score)
    assert [other.get(path).status for path in (review, line)] == [403, 403]


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
def test_pages_have_each_position_proven_once_off_the_request(me, other, board, monkeypatch):
    proven, search = [], daily_opponent.best_against
    monkeypatch.setattr(
        daily_opponent, "best_against", lambda *ask: proven.append(ask[0]) or search(*ask)
    )
    pits = pits_that_store(22, DAY)
    assert ("data-shares" in me.sow(pits, BOARD).text, proven) == (False, [])
    at_once([workers.run_all] * 3)
    assert "data-shares" in other.sow(pits, BOARD).text
    assert len(proven) == len(set(proven)) == Proof.objects.count() > 0


@pytest.mark.slow
def test_practice_shows_what_is_still_possible_and_a_first_try_never_does(me, board):
    pits = pits_that_store(22, DAY)
    pages = [me.sow(pits[:4], BOARD), me.get(f"{BOARD}still-possible/")]
    assert not any("still possible" in page.words for page in pages)
    assert not Proof.objects.exists()
    first = play(me, board, pits[4:])
    me.act(BOARD, action="new")
    assert f"{Trail(board, first.game).moves[3].still_possible} still possible" in (
        me.sow(pits[:4], BOARD).words
    )
    assert not re.search(r"\d still possible", me.act(BOARD, action="possible").words)
    assert re.search(r"\d still possible", me.act(BOARD, action="possible", shows="on").words)
    assert me.get(f"{BOARD}still-possible/", of="another-1").status == 286


@pytest.mark.slow
def test_practice_remembers_its_best_and_keeps_the_first_tries_review_in_reach(me, board):
    first = me.sow(pits_that_store(22, DAY), BOARD).state["game"]
    for score, remembered in [(14, 14), (27, 27), (22, 27)]:
        page = me.act(BOARD, action="new")
        assert f'href="/daily/review/{first}/">Review my first try' in page.text
        assert not page.says("has no undo")
        assert (
            f"Your best practice: {remembered} " in me.sow(pits_that_store(score, DAY), BOARD).words
        )


def test_finishing_practice_early_is_charged_apart_from_the_moves(me, board, set_clock):
    set_clock("2026-12-25 12:00")
    for pit in pits_that_store(13, DAY):
        if "Stop at" in me.sow([pit], BOARD).words:
            break
    key = me.act(BOARD, action="finish").state["game"]
    (trail := Trail(board, Game.objects.get())).prove()
    left = board.best - trail.score - sum(move.cost for move in trail.moves)
    assert f"Finishing early gave up {left} seed" in me.get(f"/daily/review/{key}/", at=999).words


@pytest.mark.slow
def test_a_loss_opens_on_a_move_that_allowed_a_capture_and_lists_only_a_few(me, board):
    trail = play(me, board, pits_that_store(13, DAY))
    page = me.get(review := f"/daily/review/{trail.game.key}/")
    move = trail.key_move
    reply = turns_of(trail.game.history[move.at :])[1]
    assert page.position == str(move.sowing.before)
    assert f"It let Clockwork capture {captured(reply)} seeds." in page.words
    assert page.text.count('<a href="?at=') <= 5
    assert me.get(review, all=1).text.count('<a href="?at=') == len(trail.moves)
