"""Oware's rules and its players' notation."""

import pytest

from games.engine import (
    Capture,
    Drop,
    Ending,
    IllegalPitError,
    Lift,
    NotationError,
    Position,
    Remark,
    Side,
    format_pits,
    replay,
)
from games.engine.turns import as_text
from games.reading import GoesOnError, read_position_or_game
from tests.support.cases import read_cases
from tests.support.oware import START, long_game, random_game

SOWINGS = read_cases("oware-sowings.tsv")
GAMES = read_cases("oware-games.tsv")
ENDINGS = {
    "cannot feed": Ending.CANNOT_FEED,
    "majority": Ending.MORE_THAN_HALF,
    "repetition": Ending.REPETITION,
}


def oware(text):
    return Position.parse(text, "oware")


@pytest.mark.parametrize("case", SOWINGS, ids=lambda case: case["case"])
def test_a_sowing(case):
    before = oware(case["before"])
    assert format_pits(before.legal_pits()) == case["legal"]
    sowing = before.sow(int(case["pit"]))
    assert str(sowing.after) == case["after"]
    assert (sowing.remark is Remark.SPARED_THE_ROW) == ("grand slam" in case["case"])


@pytest.mark.parametrize("case", GAMES, ids=lambda case: case["ending"])
def test_a_whole_game(case):
    last = replay(START, case["game"])[-1]
    assert last.ending is ENDINGS[case["ending"]]
    assert last.after.counts[6::7] == (int(case["south"]), int(case["north"]))


@pytest.mark.slow
def test_the_number_of_sequences_from_the_start():
    positions, counts = [START.in_a_game()], []
    for _ in range(7):
        positions = [each.sow(pit).after for each in positions for pit in each.legal_pits()]
        counts.append(len(positions))
    assert counts == [6, 36, 190, 1014, 5219, 27332, 139157]


@pytest.mark.parametrize("seed", range(20))
def test_the_events_alone_lead_to_the_next_position(seed):
    for sowing in random_game(seed):
        counts = list(sowing.before.counts)
        for event in sowing.events:
            if isinstance(event, Lift):
                counts[event.hole] -= event.seeds
            elif isinstance(event, Drop):
                assert event.hole not in (6, 13, sowing.origin)
                counts[event.hole] += 1
            else:
                assert event.seeds == sum(counts[pit] for pit in event.pits)
                counts = [0 if hole in event.pits else seeds for hole, seeds in enumerate(counts)]
                counts[event.store] += event.seeds
        assert tuple(counts) == sowing.after.counts


def test_a_chain_is_taken_pit_by_pit_from_the_last_seed_back():
    sowing = oware("1,3,0,2,0,3,12,2,1,2,5,0,4,13,s").sow(6)
    assert sowing.captures == [Capture((9,), 6, 3), Capture((8,), 6, 2), Capture((7,), 6, 3)]


def test_a_pit_that_does_not_feed_is_refused_with_the_reason():
    position = oware("2,1,0,1,3,0,20,0,0,0,0,0,0,21,s")
    assert (position.legal_pits(), position.barred_pits()) == ([5], [1, 2, 4])
    with pytest.raises(IllegalPitError, match="pit 1 does not reach it"):
        position.sow(1)


def test_a_lone_position_knows_of_no_repetition():
    last = replay(START, GAMES[-1]["game"])[-1]
    assert not oware(str(last.before)).sow(last.pit).ends_game


@pytest.mark.parametrize(
    "text", ["FfBeBc", " Ff Be Bc ", "1. F f 2. B e 3. B c", "F, f, B, e, B, c", "662523"]
)
def test_a_record_is_read_as_its_players_write_it(text):
    assert read_position_or_game(text, rules="oware") == (START, replay(START, "662523"))


def test_a_record_that_begins_with_a_small_letter_is_begun_by_north():
    start, line = read_position_or_game("Awalé fFb")
    assert (start.to_move, format_pits(sowing.pit for sowing in line)) == (Side.NORTH, "662")


def test_a_letter_of_the_wrong_side_is_refused():
    with pytest.raises(NotationError, match="other side"):
        read_position_or_game("4-4-4-4-4-4-4-4-4-4-4-4-0-0-S fFb", rules="oware")


def test_dashes_put_both_stores_last_and_only_in_oware():
    text = "1-3-0-2-0-3-2-1-2-5-0-4-12-13-N"
    assert str(oware(text)) == "1,3,0,2,0,3,12,2,1,2,5,0,4,13,n"
    assert oware(text).as_text == f"oware {text}"
    with pytest.raises(NotationError, match="If it is Oware"):
        Position.parse(text)


@pytest.mark.parametrize("case", GAMES[::3], ids=lambda case: case["ending"])
def test_a_record_that_goes_on_says_where_the_game_ended(case):
    with pytest.raises(GoesOnError, match=f"ended with move {len(case['game'])}"):
        read_position_or_game(case["game"] + "12", rules="oware")


def test_a_very_long_game_is_written_and_read_back():
    assert read_position_or_game(as_text(START, long_game())) == (START, long_game())
