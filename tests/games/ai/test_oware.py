"""Oware's compiled search, held to the plain rules."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given

from games import ai
from games.ai.kernel.evaluation import SEED
from games.ai.oware import fitting
from games.ai.oware.kernel import rows
from games.ai.oware.kernel.search import AT_BEST, AT_WORST
from games.ai.oware.search import Search
from games.ai.solver.packing import pack
from games.engine import Ending, Position, Rules, UnsupportedRulesError, replay
from tests.support.cases import read_cases
from tests.support.matches import Player, level, margins, score
from tests.support.oware import START, long_game, random_game
from tests.support.strategies import positions

LADDER = ai.ladder_for(Rules.OWARE)


@given(positions())
def test_the_kernel_sows_as_the_plain_rules_do(position):
    position = replace(position, rules=Rules.OWARE)
    rules, side = position.rule_set, position.to_move
    legal = rules.legal_pits(position)
    assert rows.legal_pits(*pack(position)) == sum(1 << pit - 1 for pit in legal)
    for pit in legal:
        _, after = rules.move_seeds(position, pit)
        theirs, own = pack(after)
        captured = after.store(side) - position.store(side)
        assert rows.sow(*pack(position), pit - 1) == (own, theirs, captured)


def minimax(sowing, depth, unknown):
    """The sower's margin. Where a line is cut short, they get `unknown` times the seeds in play."""
    after = sowing.after
    if sowing.ends_game or depth == 1:
        return after.margin(sowing.side) + unknown * after.seeds_in_play
    return -max(minimax(after.sow(pit), depth - 1, -unknown) for pit in after.legal_pits())


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("horizon", [0, AT_WORST, AT_BEST])
def test_the_search_equals_plain_minimax_with_the_games_history(seed, horizon):
    line = random_game(seed)
    for sowing in line[::20] + line[-4:]:
        search = Search(sowing.before, 10**6, judgement=False)
        found = search.value(sowing.pit, 4, horizon)
        assert found == SEED * minimax(sowing, 4, horizon)


@pytest.mark.parametrize("case", read_cases("oware-games.tsv")[6:])
def test_the_search_sees_a_repetition_coming(case):
    for sowing in replay(START, case["game"])[-12:]:
        found = Search(sowing.before, 10**6).value(sowing.pit, 13, AT_WORST)
        assert found == SEED * minimax(sowing, 13, AT_WORST)


def bounds_within(sowing, depth):
    return minimax(sowing, depth, AT_WORST), minimax(sowing, depth, AT_BEST)


@pytest.mark.slow
def test_a_value_is_called_proven_only_if_plain_search_cannot_contradict_it():
    checked = 0
    for seed in range(25):
        for sowing in random_game(seed)[-3:]:
            found = ai.analyse(sowing.before, 200_000)
            for pit, worth in found.pits.items():
                lowest, highest = bounds_within(sowing.before.sow(pit), 5)
                assert lowest <= worth.value <= highest
                checked += worth.exact and lowest == highest
    assert checked > 25


def test_the_opening_is_an_estimate_that_keeps_to_its_budget_and_repeats():
    found = ai.analyse(START, 100_000)
    assert not found.exact
    assert not any(pit.exact for pit in found.pits.values())
    assert found.nodes <= 100_000
    assert found == ai.analyse(START, 100_000)
    assert len(replay(START, found.line)) > 1


def test_the_way_to_a_position_can_change_what_a_pit_is_worth():
    last = replay(START, read_cases("oware-games.tsv")[-1]["game"])[-1]
    assert last.ending is Ending.REPETITION
    in_the_game = ai.analyse(last.before, 50).pits[last.pit]
    alone = ai.analyse(Position.parse(str(last.before), "oware"), 50).pits[last.pit]
    assert (in_the_game.exact, alone.exact) == (True, False)


def test_there_is_no_perfect_and_no_solver():
    assert "perfect" not in LADDER
    with pytest.raises(UnsupportedRulesError):
        ai.choose_pit(START, "perfect")
    with pytest.raises(UnsupportedRulesError):
        ai.solve(START)


@pytest.mark.parametrize("name", LADDER)
def test_each_level_sows_a_legal_pit_all_through_a_very_long_game(name):
    for sowing in long_game()[::9]:
        pit = ai.choose_pit(sowing.before, name, random.Random(1))
        assert pit in sowing.before.legal_pits()
        assert pit == ai.choose_pit(sowing.before, name, random.Random(1))


@pytest.mark.slow
@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LADDER)))
def test_each_level_beats_the_one_below(weaker, stronger):
    """`benchmarks.engine.oware` plays the longer matches."""
    assert score(margins(level(stronger), level(weaker), 60, 4, 2, rules=Rules.OWARE)) > 0.5


@pytest.mark.slow
def test_fitting_learns_to_beat_a_count_of_captures(monkeypatch):
    *_, (weights, _error) = fitting.fit(rounds=4, samples=100_000)
    monkeypatch.setattr("games.ai.oware.search._fitted_weights", lambda: weights)

    def player(judgement):
        def choose(position, game, rng):
            return rng.choice(Search(position, 1000, judgement=judgement).best_pits(2))

        return Player("", choose)

    assert score(margins(player(True), player(False), 60, 4, 2, rules=Rules.OWARE)) > 0.7
