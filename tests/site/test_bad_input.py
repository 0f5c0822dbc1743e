"""Spoiler to the boards and the parsers. `test_under_strain.py` sends it to every route."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from account import codes
from daily.boards import parse_day
from games.engine import KalahError, Position
from games.models import Game
from games.reading import read_position_or_game
from solitaire.forms import parse_whole
from solitaire.mathematics import SetupError, parse_row

AWKWARD = ["", " ", "\0", "-1", "1.5", "1e999", "nan", "9" * 30, "9" * 5000, "²", "٣", "<b>", "%s"]
nonsense = (
    st.sampled_from(AWKWARD) | st.text(max_size=20) | st.text("0123456789,;-^ sn", max_size=40)
)


@pytest.mark.django_db
@pytest.mark.parametrize("board", ["/", "/daily/", "friend"])
def test_nonsense_from_the_latest_board_changes_no_game(board, me, other):
    if board == "friend":
        other.act(board := me.invite(seeds=4), action="join")
    state = me.sow("1" if board == "/daily/" else "3", board).state
    before = list(Game.objects.values())
    for field in ("pit", "action", "version", "game"):
        for value in AWKWARD:
            # Python reads any decimal digit, so that one is a fair sowing.
            if (field, value) != ("pit", "٣"):
                assert me.post(board, state | {field: value}).status in (409, 422)
    assert list(Game.objects.values()) == before


@settings(max_examples=500)
@given(nonsense | st.text())
def test_parsers_answer_or_refuse_in_their_own_words(text):
    with suppress(KalahError):
        assert isinstance(read_position_or_game(text)[0], Position)
    with suppress(SetupError):
        assert min(parse_row(text)) >= 0
    for parse in (parse_day, lambda text: parse_whole(text, 0, 10**18)):
        try:
            parse(text)
        except ValueError as error:
            assert str(error).endswith(".")  # noqa: PT017
    assert all(mark.isalnum() for mark in codes.tidy(text))
