import pytest
from hypothesis import given

from games.engine import NotationError, Position, parse_pits
from tests.support.strategies import positions

START = "4,4,4,4,4,4,0,4,4,4,4,4,4,0,s"


@given(positions())
def test_a_written_position_reads_back(position):
    assert Position.parse(str(position)) == position


@pytest.mark.parametrize(
    "text",
    [
        START.upper() + "\n",
        START.replace(",", " "),
        START.replace(",", "; "),
        START.replace(",", "\t"),
        START.replace(",", "，").replace("4", "４"),
        f'\ufeff"{START}"\r\n',
        "[4,4,4,4,4,4] 0 / [4,4,4,4,4,4] 0 South",
    ],
)
def test_a_position_is_read_as_people_type_it(text):
    assert Position.parse(text) == Position.start(4)


def test_a_finished_position_is_shown_swept():
    assert str(Position.parse("0,0,0,0,0,0,20,1,2,0,0,0,0,25,n")) == (
        "0,0,0,0,0,0,20,0,0,0,0,0,0,28,n"
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" ", "is empty"),
        (START[2:], "this has 13"),
        ("4," + START, "this has 15"),
        (START[:-2], "side to move is missing"),
        (START[:-1] + "x", "must be s or n, not “x”"),
        ("4,-" + START[2:], "Number 2 is “-4”, but a count cannot be negative"),
        ("4." + START, "Number 1 is “4.4”, which is not a whole number"),
        ("9" * 1000 + START, "at most 72"),
        (START.replace("4", "7"), "84 seeds"),
        ("4," * 5000, "limit is 2,000 characters"),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_position_is_refused_with_its_cause(text, message):
    with pytest.raises(NotationError, match=message):
        Position.parse(text)


@pytest.mark.parametrize("text", ["3621", " 3, 6; 2 1\n", "36-21"])
def test_a_game_is_read_as_people_type_it(text):
    assert parse_pits(text) == (3, 6, 2, 1)


def test_turns_written_apart_are_pits_without_a_board_too():
    assert parse_pits("36 12") == (3, 6, 1, 2)


def test_a_bad_mark_in_a_game_is_reported_with_its_place():
    with pytest.raises(NotationError, match="Move 3 is “7”"):
        parse_pits("3 6 7")
