from functools import cache

import pytest

from games.engine import Capture, Lift, NotationError, Position, Rules, Side, replay
from tests.support.cases import read_cases


@cache
def reaches(position, value):
    """Whether the mover can end `value` ahead, by a search that knows nothing but `sow`."""
    margin = position.margin(position.to_move)
    if not margin - position.seeds_in_play < value <= margin + position.seeds_in_play:
        return value <= margin
    sowings = sorted(
        map(position.sow, position.legal_pits()),
        key=lambda sowing: (sowing.goes_again, sowing.after.margin(sowing.side), sowing.pit),
    )
    return any(keeps(sowing, value) for sowing in reversed(sowings))


def keeps(sowing, value):
    if sowing.after.to_move is sowing.side:
        return reaches(sowing.after, value)
    return not reaches(sowing.after, 1 - value)


@pytest.mark.slow
def test_each_pit_of_sixty_endings_has_its_known_value():
    for case in read_cases("house-rule-positions.tsv"):
        position = Position.parse(case["position"], rules=case["rules"])
        for sowing in map(position.sow, position.legal_pits()):
            value = int(case[f"pit_{sowing.pit}"])
            assert (keeps(sowing, value), keeps(sowing, value + 1)) == (True, False), case
        reaches.cache_clear()


def test_the_first_turns_of_avalanche():
    def stores(position):
        for sowing in map(position.sow, position.legal_pits()):
            yield from stores(sowing.after) if sowing.goes_again else [sowing.after.counts[6]]

    start = Position.start(4, rules="avalanche")
    stored = list(stores(start))
    assert (len(stored), sum(seeds > 24 for seeds in stored)) == (26_286, 20_595)
    assert (max(stored), stored.count(43)) == (43, 2)
    assert replay(start, "63251155613462665261636564")[-1].after.store(Side.SOUTH) == 43


@pytest.mark.parametrize(
    ("rules", "across", "captures"),
    [
        ("kalah", 3, [Capture((1, 11), 6, 4)]),
        ("kalah", 0, []),
        ("empty-capture", 3, [Capture((1, 11), 6, 4)]),
        ("empty-capture", 0, [Capture((1,), 6, 1)]),
        ("no-capture", 3, []),
        ("avalanche", 3, []),
    ],
)
def test_a_last_seed_in_an_empty_pit_of_ones_own(rules, across, captures):
    sowing = Position.parse(f"1,0,2,0,0,0,0,2,0,0,0,{across},0,0,s", rules).sow(1)
    assert list(sowing.events[2:]) == captures
    assert sowing.after.to_move is Side.NORTH


def test_a_row_that_empties_in_the_middle_of_a_relay_does_not_end_the_game():
    sowing = Position.parse("0,0,0,0,0,2,0,5,0,0,0,0,0,0,s", "avalanche").sow(6)
    assert [event for event in sowing.events if isinstance(event, Lift)] == [Lift(5, 2), Lift(7, 6)]
    assert str(sowing.after) == "1,0,0,0,0,0,1,0,1,1,1,1,1,0,n"


def test_a_position_keeps_its_rules_but_does_not_write_them():
    usual, other = Position.start(4), Position.start(4, rules="no-capture")
    assert (usual.rules, other.swapped().rules, other.sow(1).after.rules) == (
        "kalah",
        "no-capture",
        "no-capture",
    )
    assert (str(usual) == str(other), usual == other) == (True, False)


def test_rules_are_named_as_people_type_them_or_refused():
    assert Position.start(rules=" Empty capture").rules is Rules.EMPTY_CAPTURE
    with pytest.raises(NotationError, match="kalah, empty-capture, no-capture, avalanche"):
        Position.start(4, rules="sungka")
