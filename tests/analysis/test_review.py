import json
import re

import pytest

from analysis.models import StoredAnalysis
from analysis.review import Review
from analysis.summary import Summary
from games import ai
from games.engine import Position, Side
from games.models import Game, Player
from games.playing import play
from tests.support import workers

pytestmark = pytest.mark.django_db

# South wins by 6 with pit 1, and only ties with pit 4.
TURNS = "6,0,6,5,0,0,10,0,0,0,2,2,1,4,s"


def finished(person, start=TURNS, pits=(4,)):
    """Store a game in which, after the given pits, both sides play their best."""
    person.post("/analysis/play/", {"position": start, "side": "s", "level": "easy"}, htmx=False)
    game = person.game
    play.sow(game, pits)
    play.sow(game, ai.analyse(game.position).line)
    return f"/review/{game.key}/"


def reviewed(person, **game):
    path = finished(person, **game)
    workers.work_through(person, path)
    return path


def test_a_finished_game_links_to_a_review_that_appears_before_any_search(me, monkeypatch):
    path = finished(me)
    assert f'href="{path}"' in me.get().text
    monkeypatch.setattr(ai, "analyse", None)
    assert "Checked 0 of" in me.get(path).words


def test_the_turning_point_is_called_out_and_reads_rightly_for_anyone(me, other):
    path = reviewed(me)
    assert "1 You, pit 4 Turning point cost 3 seeds" in me.get(path).words
    assert "1 South, pit 4 Turning point cost 3 seeds" in other.get(path, side="n").words
    leads = [Review.of(me.game, me.player, side).lead_at(Position.parse(TURNS)) for side in Side]
    assert leads == [(6, True), (-6, True)]


def test_a_shared_review_gives_no_control(me, other):
    path = reviewed(me)
    before = Game.objects.values().get()
    page = other.get(path, at=1)
    assert not page.pits
    assert other.post(path, {"pit": 1}).status == 405
    assert Game.objects.values().get() == before
    assert Player.objects.count() == 1


def test_nothing_is_solved_twice_even_with_other_stores(me, other, monkeypatch):
    reviewed(me)
    path = finished(other, start=TURNS.replace("10", "3"))
    monkeypatch.setattr(ai, "analyse", None)
    page = other.get(path, at=0)
    assert not page.says("Checked")
    assert "Pit 4 cost 3 seeds" in page.words


def test_trying_again_hides_the_answer_and_then_plays_on(me):
    puzzle = f"{reviewed(me)}try/0/"
    page = me.get(puzzle)
    assert page.pits == ["1", "3", "4"]
    assert "★" not in page.text
    assert "Not quite" in me.get(puzzle, pit=3).words
    assert "cannot be sown" in me.get(puzzle, pit=2).words
    solved = me.get(puzzle, pit=1)
    assert "Yes! Pit 1 is best" in solved.words
    form = {
        name: solved.find(f'name="{name}" value="(.*?)"') for name in ("position", "side", "level")
    }
    me.post("/analysis/play/", form, htmx=False)
    assert me.get().position == solved.position


def test_any_equally_good_pit_is_accepted(me):
    path = reviewed(me, start="2,2,0,0,0,1,14,2,0,0,2,0,0,13,s", pits=[2])
    assert all("Yes!" in me.get(f"{path}try/0/", pit=pit).words for pit in (1, 6))
    assert me.get(f"{path}try/1/").status == 404


def test_a_hint_names_the_best_pit_and_marks_the_game(me):
    me.sow("3")
    assert me.get("/hint/").headers["Location"] == "/"
    assert "Pit 6 is best" in me.act("/hint/", me.get(), action="hint").words
    assert me.game.used_hints
    assert me.sow("6").status == 200


def test_a_hint_works_on_a_fresh_board_without_scripts(me):
    assert me.act("/hint/", me.get(), htmx=False, action="hint").headers["Location"] == "/hint/"
    assert "Pit 3 is best You go again. With best play you win by 8." in me.get("/hint/").words


def test_two_on_one_device_have_no_hints(me):
    me.choose(opponent="shared")
    assert "This game has no hints." in me.act("/hint/", me.get(), action="hint").words


def test_a_review_opens_on_the_costly_move_and_sums_up_the_viewers_own(me, other):
    path = reviewed(me)
    own = [sowing for sowing in me.game.history if sowing.side is Side.SOUTH]
    moves = sum(len(sowing.before.legal_pits()) > 1 for sowing in own)
    page = me.get(path)
    assert f"{moves - 1} of your {moves} moves were best" in page.words
    assert (page.position, page.find('class="prompt [^>]*>(.*?)<')) == (TURNS, "Pit 4 cost 3 seeds")
    assert not page.says("could not have won")
    assert f"South: {moves - 1} of {moves} moves were best" in other.get(path).words


def test_a_game_that_was_lost_from_the_start_says_so_and_shows_its_costliest_move(me):
    words = me.get(reviewed(me, start=TURNS.replace(",10,", ",1,"))).words
    assert "you could not have won from this start." in words
    assert "Pit 4 cost 3 seeds" in words


def test_the_game_is_given_as_text_that_pastes_back(me):
    text = me.get(finished(me)).find(r"<p>(kalah 6,0,6.*?)</p>")
    assert (
        me.get(me.get("/analysis/", text=text).headers["Location"]).position
        == me.game.position_text
    )


def test_the_computers_turning_point_can_be_tried_but_is_not_one_of_my_mistakes(me):
    path = reviewed(me, start=Position.parse(TURNS).swapped())
    assert not me.get(path).says("Try my mistakes")
    assert "Yes! Pit 1 is best" in me.get(f"{path}try/0/", pit=1).words


def test_the_analysis_of_a_turned_review_keeps_the_sides_names(me, other):
    review = other.get(reviewed(me), at=0, side="n")
    board = other.get(review.find('id="in-analysis" href="(.*?)"'))
    assert (board.position, "Best for South: 1" in board.words) == (TURNS, True)
    assert re.search('near store" data-hole="13"', board.markup)


def test_a_pit_costs_the_same_in_the_review_and_in_try_again(me):
    path = reviewed(me)
    stored = StoredAnalysis.objects.get(rows__startswith="6,0,6,5,0,0,0,0,0,0,2")
    stored.found["pits"]["4"] = {"value": stored.found["value"] - 2, "exact": False}
    stored.save()
    assert "Pit 4 cost 3 seeds" in me.get(path, at=0).words
    assert "Pit 4 costs 3 seeds." in me.get(f"{path}try/0/", pit=4).words


def test_only_a_player_is_offered_their_own_mistakes(me, other):
    path = reviewed(me)
    assert "Try my mistakes again" in me.get(path).words
    assert not other.get(path).says("my mistakes")


@pytest.mark.parametrize(("level", "is_said"), [("easy", True), ("perfect", False)])
def test_a_hint_for_a_lost_game_gives_hope_unless_the_opponent_is_perfect(me, level, is_said):
    me.play_from(TURNS.replace(",10,", ",1,"), level)
    page = me.act("/hint/", me.get(), action="hint")
    assert f"{level.title()} wins by 3." in page.words
    assert ("But it can slip too." in page.words) == is_said
    assert re.findall(r'class="[^"]*\bp(\d+)\b[^"]*glowing', page.text) == ["0"]


def test_a_review_with_no_costly_move_opens_on_how_the_game_ended(me):
    me.play_from(TURNS)
    play.sow(game := me.game, [1])
    play.resign(game, Side.SOUTH)
    workers.work_through(me, path := f"/review/{game.key}/")
    assert me.get(path).find('class="latest spoken">(.*?)<') == "You resigned."


def test_an_estimated_turning_point_is_put_as_a_question(me):
    path = reviewed(me)
    for row in StoredAnalysis.objects.all():
        row.found["exact"] = False
        row.budget, row.is_thorough = 10**9, True
        row.save()
    words = me.get(path, at=0).words
    assert "Pit 4 cost about 3 seeds" in words
    assert "Turning point? cost ≈3 seeds" in words


def rows_of(page):
    return re.findall(r"<li><a href=.*?</li>", page.markup)


def test_a_win_opens_on_its_best_moment_with_no_grade_on_the_board(me):
    path = reviewed(me, start=TURNS.replace(",10,", ",20,"))
    page = me.get(path)
    moment = me.get().find('class="moment">(.*?)<')
    assert moment.startswith("Your best moment")
    assert page.find('class="latest spoken">(.*?)<') == moment
    assert 'class="note' not in page.text


def test_the_list_has_ones_own_notable_moves_and_every_move_is_a_tap_away(me):
    path = reviewed(me)
    page = me.get(path)
    assert len(rows_of(page)) == 1
    every = rows_of(me.get(page.find('id="other-list" href="(.*?)"')))
    assert len(every) == len(me.game.sowings)
    assert {("Easy," in row, 'class="tag' in row) for row in every} == {
        (True, False),
        (False, True),
    }


def test_a_page_that_waits_names_no_move_so_that_it_goes_on_to_the_key_one(me):
    path = finished(me)
    address = me.get(path).find('data-address="(.*?)"')
    workers.work_through(me, path)
    assert me.get(address).position == TURNS


@pytest.mark.slow
def test_a_loss_leads_with_the_costliest_move_whose_reason_is_in_sight(me):
    passed_over = 0
    for _ in range(8):
        me.start(level="sharp", seeds=3)
        game = me.game
        while not (position := game.position).is_over:
            level = "sharp" if position.to_move is Side.NORTH else "easy"
            play.sow(game, [ai.choose_pit(position, level, me.rng)])
        workers.work_through(me, f"/review/{me.game.key}/")
        review = Review.of(me.game, me.player)
        own = review.choices_of(Side.SOUTH)
        plain = [verdict.cost for verdict in own if verdict.is_plain_to_see]
        key = review.verdicts[Summary(review).key_move]
        costliest = max(verdict.cost for verdict in own)
        assert (key.is_plain_to_see, key.cost) == (bool(plain), max(plain, default=costliest))
        passed_over += key.cost < costliest
    assert passed_over


def test_watching_why_plays_a_line_from_the_move_and_keeps_the_address(me):
    page = me.get(reviewed(me))
    watched = me.get(page.find('id="watch" href="(.*?)"'), htmx=True)
    assert json.loads(watched.find('data-plays="(.*?)"'))[0]["from"] in (0, 3)
    assert watched.position != TURNS
    assert watched.find('data-address="(.*?)"').endswith("&at=0")


def test_trying_ones_mistakes_again_never_leads_to_the_computers(me):
    me.play_from(Position.start(3))
    game = me.game
    while not game.is_finished:
        play.sow(game, [me.rng.choice(game.position.legal_pits())])
    workers.work_through(me, path := f"/review/{game.key}/")
    review = Review.of(game, me.player)
    assert set(review.puzzles) > set(review.mistakes)
    address, met = me.get(path).find('id="first-puzzle" href="(.*?)"'), []
    while address:
        met.append(int(re.search(r"try/(\d+)", address)[1]))
        address = me.get(address).find(r'href="([^"]*/try/[^"]*)"><svg[^>]*><use[^>]*#next')
    assert met == review.mistakes
