from hypothesis import given

from games.display import Board, Voice
from games.display.plays import colours_after, play_of
from games.engine import Side
from tests.strategies import positions


@given(positions())
def test_what_the_script_is_told_to_do_gives_the_servers_board_seed_for_seed(position):
    for pit in position.legal_pits():
        sowing = position.sow(pit)
        holes, play = colours_after(position, []), play_of(sowing, Voice.neutral())
        hand, holes[play["from"]] = holes[play["from"]], []
        for hole in play["path"]:
            holes[hole].append(hand.pop())
        for gathering in filter(None, [play.get("capture"), play.get("sweep")]):
            for hole in gathering["from"]:
                holes[gathering["to"]] += holes[hole]
                holes[hole] = []
        assert holes == colours_after(position, [sowing])
        assert tuple(map(len, holes)) == sowing.after.counts


@given(positions())
def test_north_sees_the_board_as_south_would_with_the_seats_swapped(position):
    north, south = Board(position, near=Side.NORTH), Board(position.swapped())
    assert [len(h.colours) for h in north.holes] == [len(h.colours) for h in south.holes]
    assert north.turn == south.turn
