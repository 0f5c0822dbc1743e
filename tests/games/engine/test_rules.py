from collections import Counter

import pytest
from hypothesis import given

from games.engine import IllegalPitError, NotationError, Position, Side
from games.reading import read_game
from tests.support.cases import read_cases
from tests.support.strategies import positions


@pytest.mark.parametrize("case", read_cases("sowings.tsv"), ids=lambda case: case["case"])
def test_edge_cases_of_the_rules(case):
    after = Position.parse(case["before"]).sow(int(case["pit"])).after

    assert ",".join(map(str, after.counts)) == case["after_counts"]
    assert ("over" if after.is_over else after.to_move) == case["next"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "seeds", "expected"),
    [
        ("kalah", 3, [6, 35, 182, 904, 4243, 19418, 87103]),
        ("kalah", 4, [6, 35, 185, 942, 4690, 23233, 114430]),
        ("kalah", 5, [6, 35, 187, 982, 5113, 26927, 142073]),
        ("kalah", 6, [6, 35, 190, 1056, 5882, 32243, 177827]),
        ("empty-capture", 4, [6, 35, 185, 942, 4685, 23169, 113959]),
        ("no-capture", 4, [6, 35, 185, 949, 4782, 23964, 119377]),
        ("avalanche", 4, [6, 31, 156, 796, 3969, 19789, 97805]),
    ],
)
def test_number_of_sequences_from_the_start(rules, seeds, expected):
    ways = Counter([Position.start(seeds, rules=rules)])
    for sequences in expected:
        earlier, ways = ways, Counter()
        for position, count in earlier.items():
            for pit in position.legal_pits():
                ways[position.sow(pit).after] += count
        assert ways.total() == sequences


@given(positions(any_kalah=True))
def test_seeds_are_conserved_and_stores_never_shrink(position):
    for pit in position.legal_pits():
        after = position.sow(pit).after
        assert sum(after.counts) == sum(position.counts)
        assert all(after.store(side) >= position.store(side) for side in Side)


@given(positions(any_kalah=True))
def test_the_seats_are_symmetric(position):
    for pit in position.legal_pits():
        assert position.swapped().sow(pit).after == position.sow(pit).after.swapped()


def test_a_sowing_tells_what_happened():
    sowing = Position.parse("1,0,0,0,0,3,20,0,0,0,0,2,0,22,s").sow(1)

    assert (sowing.origin, sowing.path, sowing.captured) == (0, (1,), 3)
    assert (*map(sowing.swept_by, Side), sowing.ends_game, sowing.goes_again) == (3, 0, True, False)


def test_a_last_seed_in_the_store_gives_no_extra_turn_when_it_ends_the_game():
    assert not Position.parse("0,0,0,0,0,1,23,4,4,4,4,4,4,0,s").sow(6).goes_again


@pytest.mark.parametrize(("stored", "winner"), [(24, None), (25, Side.SOUTH)])
def test_a_sure_win_needs_more_than_half(stored, winner):
    position = Position((1, 0, 0, 0, 0, 0, stored, 1, 0, 0, 0, 0, 0, 46 - stored))

    assert position.sure_winner is winner


@pytest.mark.parametrize(
    ("text", "pit", "message"),
    [
        ("0,4,4,4,4,4,4,4,4,4,4,4,4,0,s", 1, "Pit 1 is empty"),
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0,s", 0, "no pit 0"),
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0,s", 7, "no pit 7"),
        ("0,0,0,0,0,0,24,0,0,0,0,0,0,24,s", 1, "game is over"),
    ],
)
def test_an_illegal_pit_is_refused_with_its_cause(text, pit, message):
    with pytest.raises(IllegalPitError, match=message):
        Position.parse(text).sow(pit)


def test_an_illegal_pit_in_a_game_is_reported_with_its_place():
    with pytest.raises(IllegalPitError, match=r"Move 2 .* Pit 3 is empty"):
        read_game(Position.start(4), "33")


@pytest.mark.parametrize("seeds", [0, 7])
def test_an_impossible_start_is_refused(seeds):
    with pytest.raises(NotationError, match="1 to 6 seeds"):
        Position.start(seeds)
