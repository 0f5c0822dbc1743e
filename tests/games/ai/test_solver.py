import random
from functools import cache

import pytest
from hypothesis import given, settings

from games import ai
from games.ai.solver import tables
from games.ai.solver.searcher import Searcher
from games.engine import Position, format_pits, replay
from tests.support.cases import read_cases
from tests.support.strategies import positions

CASES = read_cases("solved-positions.tsv")


@cache
def by_brute_force(position):
    if position.is_over:
        return position.margin(position.to_move)
    afters = [position.sow(pit).after for pit in position.legal_pits()]
    return max(by_brute_force(a) * (1 if a.to_move is position.to_move else -1) for a in afters)


@pytest.mark.slow
@settings(max_examples=40)
@given(positions(max_seeds=9))
def test_tables_and_search_both_equal_brute_force(position):
    with_a_tiny_hash = Searcher(0, tables=tables.compute(2))
    assert ai.solve(position) == with_a_tiny_hash.value(position) == by_brute_force(position)


@pytest.mark.slow
def test_every_solved_position_and_each_of_its_pits(small_tables):
    searcher = Searcher(64, tables=small_tables, use_book=False)
    for case in CASES:
        position = Position.parse(case["position"])
        if position.seeds_in_play > 36:
            # With small tables their pits take a while. The solver's benchmark checks them too.
            searcher.allow(10**9)
            assert searcher.value(position) == int(case["value"])
            continue
        found = ai.analyse_with(searcher, position, 10**9)
        pits = {pit: int(case[f"pit_{pit}"]) for pit in range(1, 7) if case[f"pit_{pit}"] != "-"}
        assert (found.value, found.exact) == (int(case["value"]), True)
        assert found.pits == {pit: ai.PitValue(value, True) for pit, value in pits.items()}
        assert list(found.best) == [pit for pit in pits if pits[pit] == found.value]


@pytest.mark.slow
@pytest.mark.parametrize("case", read_cases("hard-openings.tsv"), ids=lambda case: case["position"])
def test_the_hard_openings(case, big_tables):
    searcher = Searcher(tables=big_tables, use_book=False)
    value, best = searcher.best_pits(Position.parse(case["position"]))
    assert (value, format_pits(best)) == (int(case["value"]), case["best"])


def test_shares_beyond_the_codes_of_the_tables_are_still_exact(big_tables):
    """Lopsided rows have the shares for which an entry is only a bound."""
    searcher, rng, shares = Searcher(1, tables=big_tables), random.Random(0), set()
    without_such_entries = Searcher(tables=tables.stand_in())
    for _ in range(400):
        seeds, few = rng.randint(16, big_tables.seeds + 2), rng.randint(1, 4)
        rows = [rng.choices(range(6), k=count) for count in rng.sample([few, seeds - few], 2)]
        position = Position(tuple(row.count(hole) for row in rows for hole in range(7)))
        assert searcher.best_pits(position) == without_such_entries.best_pits(position)
        if seeds == big_tables.seeds:
            shares.add((searcher.value(position) + seeds) // 2)
    assert {1, 2, big_tables.seeds - 1, big_tables.seeds} <= shares


def test_the_node_count_of_a_small_benchmark_is_unchanged():
    """Any change to the search shows here. Run the openings' benchmark before accepting it."""
    searcher = Searcher(16, tables=tables.compute(14), use_book=False)
    assert searcher.value(Position.start(3)) == 2
    assert searcher.nodes == 74_573


@pytest.mark.parametrize("nodes", [1, 50, 2_000, 40_000])
def test_a_budget_is_kept_and_no_estimate_is_called_proven(nodes, small_tables):
    estimates = 0
    for case in CASES:
        searcher = Searcher(1, tables=small_tables, use_book=False)
        position = Position.parse(case["position"])
        found = ai.analyse_with(searcher, position, nodes)
        assert found.nodes <= nodes
        assert list(found.pits) == position.legal_pits()
        assert not found.exact or found.value == int(case["value"])
        for pit, value in found.pits.items():
            assert not value.exact or value.value == int(case[f"pit_{pit}"])
            estimates += not value.exact
        assert replay(position, found.line)[0].pit in found.best
    assert estimates


def test_a_proven_line_ends_with_the_value():
    for case in CASES[:20]:
        position = Position.parse(case["position"])
        end = replay(position, ai.analyse(position).line)[-1].after
        assert end.is_over
        assert end.margin(position.to_move) == int(case["value"])


def test_a_finished_position_is_worth_its_margin():
    finished = Position.parse("0,0,0,0,0,0,20,0,0,0,0,0,0,28,s")
    assert ai.solve(finished) == ai.analyse(finished).value == -8


def test_the_six_seed_start_is_only_estimated():
    found = ai.analyse(Position.start(6), 100_000)
    assert not found.exact
    assert not any(pit.exact for pit in found.pits.values())


def test_an_analysis_survives_json():
    found = ai.analyse(Position.parse(CASES[0]["position"]))
    assert ai.Analysis.from_json(found.to_json()).to_json() == found.to_json()


def test_searches_in_slices_share_a_hash_and_give_the_same_answers():
    searcher = Searcher(1, use_book=False)
    pauses = []
    other = Position.start(2)

    def search_something_else():
        pauses.append(searcher.best_pits(other))

    sliced = searcher.in_slices(2000, give_way=search_something_else)
    assert sliced.best_pits(Position.start(3)) == (2, [5])
    assert len(pauses) >= sliced.nodes // 2000 - 1 > 10
    assert all(found == Searcher(1, use_book=False).best_pits(other) for found in pauses[:2])
