from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given

from games.ai.kernel.compiler import _OPTIONS, numba
from games.ai.kernel.ranks import RANK_BITS, rank
from games.ai.kernel.rule_sets import NUMBERS, sow_by
from games.ai.solver import tables
from games.ai.solver.packing import pack
from games.engine import Position
from tests.support.strategies import positions

compiled_sow = numba.njit(**_OPTIONS)(lambda rules, own, other, pit: sow_by(rules, own, other, pit))
compiled_rank = numba.njit(**_OPTIONS)(lambda own, other: rank(own, other))


@pytest.mark.slow
@pytest.mark.parametrize("rules", NUMBERS)
@given(positions())
def test_the_kernel_sows_as_the_plain_rules_do(rules, position):
    position, side = replace(position, rules=rules), position.to_move
    for pit in position.legal_pits():
        own, other, gain, again = compiled_sow(NUMBERS[rules], *pack(position), pit - 1)
        halves = {
            side: (*own.to_bytes(6, "little"), position.store(side) + gain),
            side.other: (*other.to_bytes(6, "little"), position.store(side.other)),
        }
        after = Position(halves["s"] + halves["n"], side if again else side.other, rules)
        assert (after.swept() if after.is_over else after) == position.sow(pit).after


def test_ranks_number_the_small_positions_without_a_gap_or_a_clash():
    boards = [pits for pits in product(range(3), repeat=12) if sum(pits) <= 2]
    rows = [(int.from_bytes(p[:6], "little"), int.from_bytes(p[6:], "little")) for p in boards]
    assert sorted(compiled_rank(*pair) for pair in rows) == list(range(tables.positions_up_to(2)))


@given(positions())
def test_a_rank_lies_among_those_with_as_many_seeds(position):
    seeds, found = position.seeds_in_play, compiled_rank(*pack(position))
    assert tables.positions_up_to(seeds - 1) <= found < tables.positions_up_to(seeds) < 2**RANK_BITS
