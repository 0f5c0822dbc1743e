import html
import json
import re

import pytest

from games import ai
from games.engine import Position, Side, replay
from games.engine.turns import captured, free_turns, possible_turns, sent_across
from games.models import Player
from pages.lessons.first import FIRST_LESSON
from pages.lessons.step import Try
from pages.lessons.tips import TIPS

pytestmark = pytest.mark.django_db

STEPS = {f"/learn/{number}/": step for number, step in enumerate(FIRST_LESSON, 1)}
EXERCISES = {
    f"/learn/tips/{place}/{number}/": step
    for place, tip in enumerate(TIPS, 1)
    for number, step in enumerate(tip.exercises, 1)
}


def said(page):
    return " ".join(
        re.findall(r'<p class="(?:prompt|latest spoken)">(?:<svg.*?svg>)?(.*?)</p>', page.markup)
    )


def guides(page):
    """The style and text of each guide, by its hole."""
    holes = re.findall(
        r'data-hole="(\d+)"(?:(?!data-hole).)*?class="note ([^"]*)">(.*?)<', page.text
    )
    return {int(hole): (style, text) for hole, style, text in holes}


def end_of(step):
    return replay(step.start, step.answer + step.sequel)


def test_next_leads_through_ten_steps_to_a_game_against_the_gentlest_opponent(me):
    address, seen = me.get().find('href="([^"]*)">New to Mancala'), []
    while address:
        seen.append(page := me.get(address))
        address = page.find('id="step-next"[^>]* href="(.*?)"')
    assert (len(seen), Player.objects.exists()) == (10, False)

    me.start(opponent="shared", rules="avalanche", seeds=6, south_name="Ann", nickname="Zoë")
    me.sow("1")
    old = me.game
    me.post(page.find('method="post" action="(.*?)"'), me.form_at("/learn/10/"), htmx=False)
    assert (me.game.computer, me.game.start) == (ai.LADDER[0], Position.start(4))
    assert (me.player.south_name, me.player.nickname) == ("Ann", "Zoë")
    assert f"/resume/{old.key}/" in me.get("/me/").text


@pytest.mark.parametrize("address", STEPS)
def test_a_step_has_a_dozen_words_at_most_and_points_at_its_pit(me, address):
    step = STEPS[address]
    for at, pit in enumerate(step.answer):
        page = me.get(address, played=step.answer[:at])
        assert guides(page)[int(pit) - 1][0] == "pointer"
        answers = [me.get(address, played=step.answer[:at], pit=one) for one in page.pits]
        assert all(0 < len(said(one).split()) <= 12 for one in (page, *answers))


def test_the_path_is_counted_and_passes_their_store(me):
    found = guides(me.get("/learn/4/"))
    assert [found[hole][1] for hole in (6, 7, 8, 9, 10, 11, 12, 0, 1)] == list("123456789")
    assert (found[13][0], found[1][0]) == ("skipped", "counted last")


@pytest.mark.parametrize(("address", "step"), (STEPS | EXERCISES).items())
def test_a_wrong_pit_plays_out_and_the_board_is_set_up_again_with_a_pointer(me, address, step):
    assert sum(step.start.counts) == 48
    assert said(me.get(address, played=step.answer[:-1], pit=step.answer[-1])).startswith("Well")
    for pit in set(step.start.legal_pits()) - {int(step.answer[0])}:
        page = me.get(address, htmx=True, pit=pit)
        if step.other_pits:
            assert ("Well done" in page.words, step.start.sow(pit).stored) == (True, 1)
            continue
        plays = json.loads(html.unescape(page.find('data-plays="([^"]*)" data-starts-over')))
        assert (plays[0]["from"], page.position) == (pit - 1, step.position)
        assert guides(page)[int(step.answer[0]) - 1][0] == "pointer"


def test_an_exercise_does_not_point_at_its_answer_beforehand(me):
    assert not any(guides(me.get(address)) for address in EXERCISES)


@pytest.mark.parametrize("query", [{"played": "99"}, {"played": "1"}, {"pit": "x"}, {"pit": 5}])
def test_what_is_no_try_at_a_step_leaves_it_as_it_was(me, query):
    page = me.get("/learn/7/", **query)
    assert (page.position, said(page).split()[0]) == (FIRST_LESSON[6].position, "Capture")


def wrong_tries(step):
    for at in range(len(step.answer)):
        played = step.answer[:at]
        tries = (Try.of(step, played, pit) for pit in Try(step, played).now.legal_pits())
        yield from (attempt for attempt in tries if attempt.wrong)


def is_true_of(nudge, attempt):
    """Whether the pit did what the words say of it, and did not do all that they ask for."""
    sowing, *reply = attempt.played_out
    right = attempt.next_sowing
    to_come = attempt.step.answer[len(attempt.played) :]
    ends_in_a_gap = (
        sowing.last_hole in Side.SOUTH.row and not sowing.before.counts[sowing.last_hole]
    )
    return {
        "Now pick the pit with the pointing hand.": sowing.pit != right.pit,
        "That one missed your store. Follow the hand.": right.goes_again and not sowing.goes_again,
        "Count the holes from each pit to your store.": right.goes_again and not sowing.goes_again,
        "The order matters. Follow the hand.": str(sowing.pit) in to_come,
        "That one missed your empty pit. Follow the hand.": right.captured and not ends_in_a_gap,
        "They took your pile! Move it this time.": captured(reply) >= 7,
        "First the free turn, then the capture.": not (attempt.played and sowing.captured),
        "Empty the pit that faces their seven, then land in it.": sowing.captured < 8,
        "Leave your pile. Drop a seed in the pit that threatens it.": (
            len(sowing.path) == 7 or right.last_hole not in sowing.path
        ),
        "Land in the empty pit that faces the danger.": sowing.last_hole != right.last_hole,
        "That sends them seeds, and keeps their row alive.": sent_across([sowing]),
    }[nudge]


@pytest.mark.parametrize(("address", "step"), (STEPS | EXERCISES).items())
def test_what_is_said_after_each_wrong_pit_is_true_of_that_pit(me, address, step):
    for attempt in wrong_tries(step):
        page = me.get(address, played=attempt.played, pit=attempt.wrong)
        assert is_true_of(page.find('class="latest spoken">(.*?)<'), attempt), attempt


def test_the_lessons_words_are_true_of_its_boards():
    _side, sow, round_, skip, again, chain, capture, guard, end = map(end_of, FIRST_LESSON)
    assert len(sow[0].path) == 4
    assert sent_across(round_)
    assert (skip[0].last_hole, skip[0].after.counts[13]) == (1, skip[0].before.counts[13])
    assert (free_turns(again), free_turns(chain), captured(capture)) == (1, 3, 8)
    assert not max(map(captured, possible_turns(guard[0].after)))
    assert (end[0].swept_by(Side.NORTH), end[0].after.sure_winner) == (5, Side.SOUTH)


@pytest.mark.parametrize("step", [FIRST_LESSON[7], TIPS[2].exercises[0]])
def test_they_do_take_the_pile_after_every_wrong_pit(step):
    for pit in set(step.start.legal_pits()) - {int(step.answer)}:
        assert Try.of(step, "", pit).played_out[1].captured >= 7


def test_each_exercise_has_one_way_to_do_what_it_asks():
    def is_safe(turn):
        return max(map(captured, possible_turns(turn[-1].after))) < 7

    def wins(turn):
        return turn[-1].after.sure_winner is Side.SOUTH

    def waits(turn):
        return not sent_across(turn) and -ai.solve(turn[-1].after) > 0

    asked = [
        *(free_turns, free_turns, lambda turn: free_turns(turn) and captured(turn) == 7),
        *(lambda turn: free_turns(turn) == 3, lambda turn: free_turns(turn) == 4),
        lambda turn: captured(turn) == 8,
        is_safe,
        lambda turn: is_safe(turn) and turn[0].pit != 3,
        captured,
        *(waits, waits, waits, wins, wins, wins),
    ]
    for (address, step), does_it in zip(EXERCISES.items(), asked, strict=True):
        turns = filter(does_it, possible_turns(step.start))
        ways = {"".join(str(sowing.pit) for sowing in turn)[: len(step.answer)] for turn in turns}
        assert ways == {step.answer}, address


def test_the_exercises_end_as_they_say():
    for step in TIPS[2].exercises:
        assert max(map(captured, possible_turns(end_of(step)[-1].after))) <= 2
    assert [end_of(step)[-1].swept_by(Side.SOUTH) for step in TIPS[3].exercises] == [9, 14, 14]
    for step in TIPS[3].exercises:
        others = set(step.start.legal_pits()) - {int(step.answer)}
        assert all(sent_across([step.start.sow(pit)]) for pit in others)
    assert {end_of(step)[-1].after.counts[6::7] for step in TIPS[4].exercises} == {(25, 23)}
