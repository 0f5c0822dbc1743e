"""Each opponent sees what it is said to see, and overlooks what it is said to overlook."""

import random

import pytest

from games import ai
from games.engine import Position, replay
from tests.support.matches import Player, play
from tests.support.matches import level as as_player


def picks(name, position):
    return {ai.choose_pit(position, name, random.Random(seed)) for seed in range(12)}


def test_sleepy_lifts_the_fewest_seeds_and_misses_a_free_turn():
    position = Position.parse("1,0,4,0,1,0,17,0,2,2,2,0,2,17,s")
    assert position.sow(3).goes_again
    assert picks("sleepy", position) == {1, 5}


def test_eager_takes_the_free_turn_nearest_its_store():
    position = Position.parse("6,0,4,0,0,2,12,2,2,2,2,2,2,12,s")
    assert [pit for pit in position.legal_pits() if position.sow(pit).goes_again] == [1, 3]
    assert picks("eager", position) == {3}


def test_eager_misses_a_capture_that_hasty_grabs():
    position = Position.parse("1,0,0,0,0,2,16,1,1,1,1,8,1,16,s")
    assert position.sow(1).captured == 9
    assert picks("eager", position) == {6}
    assert picks("hasty", position) == {1}


def test_hasty_takes_a_free_turn_if_there_is_nothing_to_capture():
    assert picks("hasty", Position.start()) == {3}


def test_hasty_misses_a_reply_that_careful_sees():
    position = Position.parse("1,0,0,0,9,0,17,1,0,0,0,1,2,17,s")
    assert [sowing.captured for sowing in replay(position, "11")] == [2, 10]
    assert picks("hasty", position) == {1}
    assert picks("careful", position) == {5}


def test_careful_misses_a_capture_after_a_free_turn_that_normal_sees():
    position = Position.parse("9,0,0,0,1,0,18,1,0,0,0,1,1,17,s")
    assert [sowing.captured for sowing in replay(position, "565")] == [2, 0, 10]
    assert picks("careful", position) == {5}
    assert picks("normal", position) == {1}


def test_crafty_looks_no_further_than_normal_early_on():
    position = Position.parse("0,2,6,0,6,0,2,6,6,5,5,0,0,10,s")
    assert picks("crafty", position) == picks("normal", position) != picks("sharp", position)


def test_crafty_looks_as_far_as_sharp_later():
    position = Position.parse("3,1,1,1,1,2,16,3,2,1,1,3,2,11,s")
    assert picks("crafty", position) == picks("sharp", position) != picks("normal", position)


@pytest.mark.parametrize("level", ai.LADDER[:5])
def test_the_same_moves_do_not_always_bring_the_same_game(level):
    leftmost = Player("leftmost", lambda position, game, rng: position.legal_pits()[0])
    games = {tuple(play(leftmost, as_player(level), 4, 0, seed)[1]) for seed in range(20)}
    assert len(games) > 1
