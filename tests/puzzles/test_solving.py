import json
import re
from functools import partial
from importlib import import_module
from itertools import product

import pytest
from django.apps import apps

from games.engine import replay
from games.models import Player
from puzzles import attempts, collection
from puzzles.models import Attempt
from puzzles.progress import Progress
from puzzles.rating import Rating
from puzzles.solving import Solving, State
from tests.support import workers
from tests.support.people import Person, at_once

pytestmark = pytest.mark.django_db

PUZZLES = list(collection.by_id().values())
DEEP = next(p for p in PUZZLES if p.goal == "win" and len(p.line) > len(p.decisions) == 3)
CHAIN = next(p for p in PUZZLES if p.goal == "store" and len(p.line) == 3)


def answer_of(puzzle):
    return "".join(str(sowing.pit) for sowing in puzzle.decisions)


def wrong_pit(puzzle):
    sowings = map(puzzle.position.sow, puzzle.position.legal_pits())
    return next(str(s.pit) for s in sowings if not s.goes_again and s != puzzle.decisions[0])


def link(page, name):
    return page.find(f'id="{name}"[^>]* href="(.*?)"').replace("&amp;", "&")


def play(person, page, pits="", **fields):
    """Press pits, or another button, as the page's own form would."""
    for sent in [{"pit": pit} for pit in pits] or [fields]:
        hidden = dict(re.findall(r'type="hidden" name="(played|retry)" value="(.*?)"', page.markup))
        page = person.post(page.find('hx-post="(.*?)"'), hidden | sent)
    return page


def solve(person, puzzle):
    return play(person, person.get(puzzle.get_absolute_url()), answer_of(puzzle))


def miss(person, puzzle):
    return play(person, person.get(puzzle.get_absolute_url()), answer=1)


def rating(page):
    return int(page.find(r"Your rating: <b>(\d+)"))


def shown(page):
    return collection.by_id()[int(page.find(r'hx-post="/puzzles/(\d+)/'))]


def test_every_puzzle_is_solved_by_its_answer_and_every_refutation_can_be_played():
    for puzzle in PUZZLES:
        assert Solving.after(puzzle, answer_of(puzzle)).state is State.SOLVED
        for tried, refutation in puzzle.refutations.items():
            assert len(replay(puzzle.position, tried + refutation.pits)) >= len(tried)


def test_a_win_goes_on_against_the_defence_and_ends_with_its_reason(me):
    page = me.get(DEEP.get_absolute_url())
    for decision in DEEP.decisions:
        assert (page.position, "Find the win" in page.words) == (str(decision.before), True)
        assert DEEP.point.words not in page.words
        page = play(me, page, str(decision.pit))
    assert re.search(f"Solved!.* {DEEP.point.words}", page.words)
    assert me.get(link(page, "analysis")).position == str(DEEP.position)
    assert rating(page) > 550


def test_a_wrong_pit_is_refuted_on_the_board_and_tried_again_from_there(me):
    second = DEEP.decisions[1]
    wrong = next(pit for pit in second.before.legal_pits() if pit != second.pit)
    page = play(me, me.get(DEEP.get_absolute_url()), f"{DEEP.line[0]}{wrong}")
    tried = next(
        key
        for key in DEEP.refutations
        if replay(DEEP.position, key)[-1] == second.before.sow(wrong)
    )
    pits, margin = DEEP.refutations[tried]
    assert page.position == str(replay(DEEP.position, tried + pits)[-1].after)
    assert (f"lose {24 + margin // 2} to {24 - margin // 2}" if margin else "a tie") in page.words
    assert (page.pits, DEEP.point.words in page.words) == ([], False)

    again = me.get(link(page, "retry"))
    assert again.position == str(second.before)
    solved = play(me, again, answer_of(DEEP)[1:])
    assert ("Solved!" in solved.words, rating(solved)) == (True, rating(page))
    assert list(Attempt.objects.values_list("was_solved", "is_missed")) == [(False, True)]


def test_any_turn_that_stores_the_most_is_accepted_and_no_other():
    def turns(solving):
        if solving.state is not State.OPEN:
            yield solving
            return
        now = solving.sowings[-1].after if solving.line else solving.puzzle.position
        for pit in now.legal_pits():
            yield from turns(solving.sow(pit))

    other_ways = 0
    for puzzle in [p for p in PUZZLES if p.goal == "store"][:200]:
        for turn in turns(Solving(puzzle)):
            gain = turn.sowings[-1].after.counts[6] - puzzle.position.counts[6]
            assert (turn.state is State.SOLVED) == (gain == puzzle.target)
            other_ways += gain == puzzle.target and turn.line != puzzle.line
    assert other_ways


def test_a_turn_that_stores_too_little_says_so_and_starts_over(me):
    page = play(me, me.get(CHAIN.get_absolute_url()), wrong_pit(CHAIN))
    assert f"You can store {CHAIN.target}." in page.words
    assert me.get(link(page, "retry")).position == str(CHAIN.position)


def test_giving_up_goes_back_to_the_start_and_then_plays_the_answer(me):
    page = play(me, play(me, me.get(CHAIN.get_absolute_url()), wrong_pit(CHAIN)), answer=1)
    assert (page.position, CHAIN.point.words in page.words) == (str(CHAIN.position), True)
    played = me.get(page.find('hx-get="([^"]*animate=1[^"]*)"').replace("&amp;", "&"), htmx=True)
    assert played.position == str(CHAIN.decisions[-1].after)
    assert "data-plays" in played.text


def test_no_address_gives_the_answer_away_and_reading_stores_nothing(me):
    def board(**query):
        return re.sub(r'value="\w{64}"', "", me.get(DEEP.get_absolute_url(), True, **query).text)

    assert board() == board(played=answer_of(DEEP)) == board(answer=1) == board(pit=DEEP.line[0])
    page = me.get(DEEP.get_absolute_url())
    assert not any(hint in page.text for hint in ("ahead=", "data-plays", "/puzzles/?theme="))
    assert not Player.objects.exists()


def test_it_all_works_without_scripts(me):
    address, played = DEEP.get_absolute_url(), ""
    for pit in answer_of(DEEP):
        page = me.post(address, {"played": played, "pit": pit}, htmx=False)
        played = page.find('name="played" value="(.*?)"')
    assert "Solved!" in me.get(page.headers["Location"]).words


@pytest.mark.parametrize("sent", [{"pit": 7}, {"pit": "x"}, {"played": "9", "pit": 1}, {"pit": 0}])
def test_a_pit_that_cannot_be_sown_is_refused_and_is_no_attempt(me, sent):
    empty = min({1, 2, 3, 4, 5, 6} - set(DEEP.position.legal_pits()))
    for fields, cause in ((sent, "Pits go from 1 to 6."), ({"pit": empty}, "is empty.")):
        page = me.post(DEEP.get_absolute_url(), fields)
        assert (page.status, page.position, cause in page.words) == (422, str(DEEP.position), True)
    assert not Attempt.objects.exists()


def test_the_rating_is_glickos():
    # By Glickman's formulas, between equals: 1 / d² = q² / 4, and the gain is q / 2 over
    # (1 / 200² + 1 / d²), with q = 0.0057565.
    won = Rating(1500, 200).after(1500, True)
    assert (round(won.points, 1), round(won.deviation, 1)) == (1586.5, 173.3)
    assert Rating(1500, 200).after(1500, False).points == pytest.approx(3000 - won.points)
    assert Rating(100, 100).after(450, False) == (100, 100)


def test_a_solve_after_another_tabs_miss_does_not_show_that_loss_as_its_own(me):
    assert "-" in miss(me, CHAIN).find('class="tag">(.*?)<')
    assert 'class="tag' not in solve(me, CHAIN).text


def change(page):
    return page.find(r'Your rating: <b>\d+</b> ?<span class="tag[^"]*">(.*?)<')


@pytest.mark.parametrize("first", [solve, miss])
@pytest.mark.parametrize("second", [solve, miss])
def test_only_the_first_attempt_shows_a_change_of_rating(me, first, second):
    page = first(me, CHAIN)
    assert int(change(page)) == rating(page) - 550
    assert not change(me.get(page.find('data-address="(.*?)"')))
    assert not change(second(me, CHAIN))


def test_the_change_stays_while_the_answer_is_played_out(me):
    for is_first in (True, False):
        page = miss(me, CHAIN)
        played = me.get(page.find('hx-get="([^"]*animate=1[^"]*)"'), htmx=True)
        assert (change(played), bool(change(played))) == (change(page), is_first)


def test_without_scripts_too_only_the_first_attempt_shows_a_change(me):
    for is_first in (True, False):
        sent = me.post(CHAIN.get_absolute_url(), {"answer": 1}, htmx=False)
        assert bool(change(me.get(sent.headers["Location"]))) == is_first


def stumble(person, puzzle):
    page = play(person, person.get(puzzle.get_absolute_url()), wrong_pit(puzzle))
    return play(person, person.get(link(page, "retry")), answer_of(puzzle))


def solved_and_missed(person):
    progress = Progress.of(person.player)
    return progress.solved, progress.missed


@pytest.mark.slow
@pytest.mark.parametrize("deeds", list(product([solve, miss, stumble], repeat=3)))
def test_solved_stays_solved_whatever_comes_before_or_after(me, deeds):
    for deed in deeds:
        deed(me, CHAIN)
    assert solved_and_missed(me) == (({CHAIN.id}, set()) if solve in deeds else (set(), {CHAIN.id}))


@pytest.mark.parametrize("deeds", list(product([solve, miss], repeat=2)))
@pytest.mark.parametrize("source_is_first", [True, False])
def test_a_puzzle_that_either_player_solved_is_solved_after_a_merge(
    me, other, deeds, source_is_first
):
    for person, deed in zip((other, me) if source_is_first else (me, other), deeds, strict=True):
        deed(person, CHAIN)
    attempts.hand_over(other.player, me.player)
    assert solved_and_missed(me) == (({CHAIN.id}, set()) if solve in deeds else (set(), {CHAIN.id}))
    assert Attempt.objects.get().was_solved == (deeds[0] is solve)


def test_an_upgrade_gives_back_the_puzzles_that_were_unsolved_again(me):
    solve(me, CHAIN), miss(me, DEEP)
    Attempt.objects.update(is_missed=True)
    import_module("puzzles.migrations.0002_solved_stays_solved").solve_again(apps, None)
    assert solved_and_missed(me) == ({CHAIN.id}, {DEEP.id})


def test_a_solved_puzzle_can_be_watched_again(me):
    again = solve(me, DEEP).find('id="watch"[^>]* hx-get="(.*?)"')
    page = me.get(again, htmx=True)
    assert (page.position, "animate=1" in page.text) == (str(DEEP.position), True)


def test_only_a_first_attempt_moves_the_rating(me):
    first = rating(solve(me, CHAIN))
    assert rating(miss(me, CHAIN)) == rating(solve(me, CHAIN)) == first > 550


@pytest.mark.django_db(transaction=True)
def test_two_tabs_that_answer_at_once_make_one_first_attempt(me):
    miss(me, CHAIN)
    at_once([partial(deed, me.twin(), DEEP) for deed in (solve, miss, solve)])
    assert Attempt.objects.filter(puzzle=DEEP.id).count() == 1


@pytest.mark.slow
def go_on(person, done):
    page = person.get(link(done, "next-puzzle"))
    return person.get(another) if (another := link(page, "another-round")) else page


def test_the_next_puzzle_is_new_and_follows_the_rating(me):
    page, met = me.get("/puzzles/"), []
    for _ in range(25):
        met.append(shown(page))
        page = go_on(me, play(me, page, answer_of(met[-1])))
    assert shown(page) == shown(me.get("/puzzles/"))
    assert (len({p.id for p in met}), met[0].band, met[-1].band) == (25, 1, 4)
    for _ in range(10):
        page = go_on(me, play(me, page, answer=1))
    assert shown(page).rating < met[-1].rating


def test_a_theme_is_kept_from_one_puzzle_to_the_next(me):
    page = me.follow(me.get("/puzzles/", theme=" Free turn."))
    for _ in range(3):
        assert "free-turn" in shown(page).themes
        page = me.get(link(play(me, page, answer_of(shown(page))), "next-puzzle"))
    assert "Free turns 3 of" in me.get("/puzzles/themes/").words
    unknown = me.get("/puzzles/", theme="oware")
    assert (unknown.status, "no theme of that name" in unknown.words) == (404, True)


def test_missed_puzzles_come_round_until_they_are_solved_cleanly(me):
    first, second = PUZZLES[:2]
    miss(me, second), miss(me, first)
    page = me.get("/puzzles/", missed=1)
    assert (shown(page), page.position) == (first, str(first.position))
    page = me.get(link(play(me, page, answer=1), "next-puzzle"))
    page = me.get(link(play(me, page, answer_of(second)), "next-puzzle"))
    assert link(play(me, page, answer_of(first)), "next-puzzle").startswith("/puzzles/round/")
    assert "No missed puzzle is waiting" in me.get("/puzzles/", missed=1).words


@pytest.mark.slow
def test_someone_who_has_tried_them_all_still_gets_one_in_a_few_queries(
    me, django_assert_max_num_queries
):
    miss(me, PUZZLES[0])
    Attempt.objects.bulk_create(
        Attempt(
            player=me.player,
            puzzle=p.id,
            was_solved=True,
            is_missed=False,
            rating=900,
            deviation=100,
        )
        for p in PUZZLES[1:]
    )
    me.get()
    with django_assert_max_num_queries(7):
        page = me.get("/puzzles/")
    assert link(play(me, page, answer=1), "next-puzzle") == "/puzzles/2/?round=n"


def test_a_restore_keeps_the_earlier_attempt_and_rates_them_as_one_player(me, other):
    miss(other, CHAIN), solve(me, CHAIN), solve(me, DEEP)
    other.restore(me.new_code())
    miss(alone := Person(), CHAIN)
    data = json.loads(other.get("/me/export/").text)
    assert data["puzzle_rating"] == rating(solve(alone, DEEP))
    assert [(row["puzzle"], row["was_solved"]) for row in data["puzzle_attempts"]] == [
        (CHAIN.id, False),
        (DEEP.id, True),
    ]


def test_a_review_points_to_the_theme_of_ones_own_commonest_mistake(me, other):
    me.play_from("1,7,0,0,3,2,12,3,1,3,1,0,2,13,s", "normal")
    me.sow("6")
    review = f"/review/{me.finish().state['game']}/"
    workers.work_through(me, review)
    assert "To work on Allowing a capture Try my mistakes again Practise" in me.get(review).words
    assert "defence" in shown(me.get(link(me.get(review), "practice"))).themes
    assert 'id="practice"' not in other.get(review).text
