import pickle

import pytest
from hypothesis import given

from games.engine import (
    Capture,
    Drop,
    Ending,
    KalahError,
    Lift,
    Outcome,
    Position,
    Side,
    Sweep,
)
from games.reading import read_game
from tests.support.strategies import positions


@given(positions(any_kalah=True))
def test_the_events_alone_lead_to_the_next_position(position):
    for sowing in map(position.sow, position.legal_pits()):
        counts, in_hand = list(position.counts), 0
        for event in sowing.events:
            if isinstance(event, Drop):
                counts[event.hole], in_hand = counts[event.hole] + 1, in_hand - 1
                continue
            emptied = [event.hole] if isinstance(event, Lift) else event.pits
            assert (in_hand, sum(counts[hole] for hole in emptied)) == (0, event.seeds)
            counts = [0 if hole in emptied else count for hole, count in enumerate(counts)]
            if isinstance(event, Lift):
                in_hand = event.seeds
            else:
                counts[event.store] += event.seeds
        assert (tuple(counts), in_hand) == (sowing.after.counts, 0)
        assert sowing.path == tuple(e.hole for e in sowing.events if isinstance(e, Drop))


def test_a_capture_that_ends_the_game_comes_before_the_sweep():
    sowing = Position.parse("1,0,0,0,0,3,20,0,0,0,0,2,0,22,s").sow(1)
    capture, sweep = Capture((1, 11), 6, 3), Sweep((0, 1, 2, 3, 4, 5), 6, 3)
    assert sowing.events == (Lift(0, 1), Drop(1), capture, sweep)
    assert sowing.before.outcome is None
    assert sowing.after.outcome == Outcome(Ending.EMPTY_ROW, Side.SOUTH)


def test_an_error_has_a_code_and_parameters_beside_its_english():
    with pytest.raises(KalahError) as caught:
        read_game(Position.start(), "33")
    error = pickle.loads(pickle.dumps(caught.value))
    cause = error.params["cause"]
    assert str(error) == "Move 2 cannot be played. Pit 3 is empty."
    assert (error.code, error.params["place"]) == ("unplayable", 2)
    assert (cause.code, cause.params) == ("empty_pit", {"pit": 3})
    assert str(KalahError("100% plain")) == "100% plain"
