"""What the first release exported still works as it did."""

from dataclasses import replace

import pytest

from games.display import Board, Voice, seeds
from games.engine import Position, Side, replay

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def test_the_parts_of_sentences_still_work_and_warn():
    voice = Voice.against("The computer")
    with pytest.deprecated_call():
        assert (seeds(1), seeds(2)) == ("1 seed", "2 seeds")
    assert [voice.within(side) for side in Side] == ["you", "the computer"]
    assert [voice.hole(hole) for hole in (6, 8)] == ["your store", "the computer’s pit 2"]
    assert voice.does(Side.NORTH, "go", "goes") == "The computer goes"
    assert Voice.against("Zoë", Side.NORTH).whose(Side.SOUTH) == "Zoë’s"


def test_a_role_can_still_be_given_as_its_english_name():
    sowing = Position.start().sow(6)
    assert Voice.against("Your friend").preview(sowing) == "Ends in your friend’s pit 3."


def test_a_board_can_still_be_told_who_resigned_and_lists_its_turns():
    board = Board(start := Position.start(), replay(start, "362"), resigned=Side.NORTH)
    assert (board.is_finished, board.winner, board.latest) == (True, Side.SOUTH, "North resigned.")
    assert board.turns == "<li>South <b>3, 6</b></li><li>North <b>2</b></li>"
    assert not replace(board, resigned=None).is_finished
