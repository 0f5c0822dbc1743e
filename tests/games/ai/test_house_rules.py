"""The one search, under each rule set that it knows."""

import random
from dataclasses import replace

import pytest
from hypothesis import given, settings

from games import ai
from games.ai.levels import daily_opponent
from games.ai.solver import book, reach, tables
from games.ai.solver.reach import REACH
from games.ai.solver.searcher import Searcher
from games.engine import Position, Rules, UnsupportedRulesError, replay
from tests.support.cases import read_cases
from tests.support.matches import at_random, level, margins, score
from tests.support.strategies import positions

HOUSE_RULES = [rules for rules in REACH if rules is not Rules.KALAH]


def test_every_solved_position_and_each_of_its_pits():
    for case in read_cases("house-rule-positions.tsv"):
        found = ai.analyse(Position.parse(case["position"], case["rules"]), 10**8)
        pits = {pit: int(case[f"pit_{pit}"]) for pit in range(1, 7) if case[f"pit_{pit}"] != "-"}
        assert (found.value, found.exact) == (int(case["value"]), True)
        assert found.pits == {pit: ai.PitValue(value, True) for pit, value in pits.items()}


@pytest.mark.parametrize(
    ("rules", "values"),
    [("empty-capture", [2, 10, 2]), ("no-capture", [0, -2]), ("avalanche", [2, 8, 14])],
)
def test_the_small_starts(rules, values):
    """`benchmarks.engine.house_rules` solves the bigger ones."""
    searcher = Searcher(tables=tables.compute(13, rules=Rules(rules)), use_book=False)
    for seeds, value in enumerate(values, 1):
        assert searcher.value(Position.start(seeds, rules=rules)) == value


def test_one_searcher_keeps_the_rule_sets_apart():
    shared = Searcher(1, tables=tables.compute(8))
    boards = [Position.parse("2,1,0,3,1,2,0,1,2,2,0,3,1,0,s", rules) for rules in REACH]
    alone = [Searcher(1).best_pits(board) for board in boards]
    assert [shared.best_pits(board) for board in boards * 2] == alone * 2
    assert len(set(map(str, alone))) == len(REACH)


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_daily_opponent_refuses_other_rules(rules):
    for ask in (daily_opponent.reply, daily_opponent.best_against):
        with pytest.raises(UnsupportedRulesError, match="only the Classic rules"):
            ask(Position.start(rules=rules))


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_the_book_is_for_classic_alone(rules):
    assert book.look_up(Position.start())
    assert book.look_up(Position.start(rules=rules)) is None
    assert tables.path_for(18, rules) != tables.path_for(18)


@pytest.mark.parametrize("name", ["easy", "eager", "hasty"])
def test_a_gentle_level_does_not_see_where_a_relay_ends(name):
    board = Position.parse("1,4,0,0,1,0,0,1,1,1,1,1,1,0,s", Rules.AVALANCHE)
    assert [pit for pit in board.legal_pits() if board.sow(pit).goes_again] == [1]
    assert ai.choose_pit(board, "careful") == 1
    picks = [ai.choose_pit(board, name, random.Random(seed)) for seed in range(200)]
    assert picks.count(1) < 90


@pytest.mark.parametrize("rules", HOUSE_RULES)
def test_a_child_picking_at_random_is_a_match_for_the_gentlest(rules):
    assert 0.4 < score(margins(at_random(), level("sleepy"), 200, 4, 2, rules=rules)) < 0.7


@pytest.mark.slow
@pytest.mark.parametrize("rules", HOUSE_RULES)
@pytest.mark.parametrize(
    ("weaker", "stronger"), list(zip(ai.LADDER[:4], ai.LADDER[2:6], strict=True))
)
def test_the_lower_rungs_beat_the_one_two_below(rules, weaker, stronger):
    """`benchmarks.engine.house_rules` plays the higher ones too."""
    assert score(margins(level(stronger), level(weaker), 200, 4, 2, rules=rules)) > 0.5


@pytest.mark.parametrize("seeds", [5, 6])
def test_a_turn_too_big_to_search_is_still_whole_and_rich(seeds):
    start = Position.start(seeds, rules=Rules.AVALANCHE)
    found = ai.analyse(start, 250_000)
    *others, last = replay(start, found.line)
    assert not found.exact
    assert all(sowing.goes_again for sowing in others)
    assert not last.goes_again
    assert last.after.store(start.to_move) > 9 * seeds


@pytest.mark.parametrize("rules", REACH)
def test_a_proof_is_in_reach_with_tables_and_few_enough_seeds(rules, monkeypatch):
    assert not reach.proof_in_reach(Position.start(2, rules=rules))
    monkeypatch.setattr(reach, "TABLE_SEEDS_NEEDED", tables.STAND_IN_SEEDS)
    assert reach.proof_in_reach(Position.start(2, rules=rules))
    assert not reach.proof_in_reach(Position.start(5, rules=rules))


def whole_turns(position):
    """Yield the mover's store at the end of each, and its length, negated."""
    for sowing in map(position.sow, position.legal_pits()):
        if sowing.goes_again:
            yield from ((store, length - 1) for store, length in whole_turns(sowing.after))
        else:
            yield sowing.after.store(sowing.side), -1


@pytest.mark.parametrize("rules", REACH)
@settings(max_examples=50)
@given(positions(max_seeds=26))
def test_the_richest_turn_equals_brute_force(rules, position):
    position = replace(position, rules=rules)
    *others, last = turn = replay(position, ai.richest_turn(position))
    assert all(sowing.goes_again for sowing in others)
    assert not last.goes_again
    assert (last.after.store(position.to_move), -len(turn)) == max(whole_turns(position))


def test_the_richest_first_turn_of_avalanche_stores_43():
    start = Position.start(rules=Rules.AVALANCHE)
    assert replay(start, ai.richest_turn(start))[-1].after.store(start.to_move) == 43


def test_a_proven_avalanche_turn_is_whole_and_keeps_the_value():
    start = Position.start(3, rules=Rules.AVALANCHE)
    line = replay(start, ai.analyse(start, 10**7).line)
    last = next(sowing for sowing in line if not sowing.goes_again)
    assert Searcher(1).sowing_value(last) == 14


def test_a_finished_game_has_no_turn():
    assert ai.richest_turn(Position((0,) * 14)) == ()
