import pytest
from hypothesis import given

from games.display import Board, Voice
from games.display.colours import colours_after
from games.display.layout import holes_of
from games.display.plays import play_of
from games.engine import Side
from tests.support.strategies import positions


@given(positions(any_kalah=True))
def test_what_the_script_is_told_to_do_gives_the_servers_board_seed_for_seed(position):
    for pit in position.legal_pits():
        sowing = position.sow(pit)
        holes, play = colours_after(position, []), play_of(sowing, Voice.neutral())
        for event in play["events"]:
            if event["type"] == "lift":
                hand, holes[event["hole"]] = holes[event["hole"]], []
            elif event["type"] == "drop":
                holes[event["hole"]].append(hand.pop())
            else:
                for hole in event["pits"]:
                    holes[event["store"]] += holes[hole]
                    holes[hole] = []
        assert holes == colours_after(position, [sowing])
        assert tuple(map(len, holes)) == sowing.after.counts


@pytest.mark.slow
@given(positions())
def test_north_sees_the_board_as_south_would_with_the_seats_swapped(position):
    north, south = Board(position, near=Side.NORTH), Board(position.swapped())
    assert [len(h.colours) for h in holes_of(north)] == [len(h.colours) for h in holes_of(south)]
    assert north.turn == south.turn
