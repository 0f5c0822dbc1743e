"""A puzzle's sentence sets its answer apart: it could not be said of any other first pit."""

from functools import cache

import pytest

from analysis.reasons.hauls import haul
from games import ai
from games.engine import Side, replay
from games.engine.turns import captured, free_turns, possible_turns, turns_of, ways_to_finish
from puzzles import collection
from puzzles.making.proofs import best_play
from puzzles.management.base import FileCommand
from puzzles.points import Idea, point_of_turn

PUZZLES = list(collection.by_id().values())
searcher = cache(FileCommand().searcher)


def played_on(*sowings):
    return [*sowings, *best_play(searcher(), sowings[-1].after)]


def captured_next_turn(line):
    return sum(map(captured, turns_of(line)[2:3]))


def kept(line):
    return line[-1].swept_by(Side.SOUTH)


def final_store(line):
    return line[-1].after.store(Side.SOUTH)


def has_relay(turn, pit):
    return any(one.pit == pit and len(one.lifts) > 1 and one.goes_again for one in turn)


def fits_turn(point, turn):
    """Whether a whole turn does all that the sentence says, or more."""
    count, other, free = point.count, point.other, free_turns(turn)
    return {
        "capture": captured(turn) >= count,
        "lap": captured(turn) >= count,
        "free_turns_then_capture": free >= count and captured(turn) >= other,
        "free_turns_then_lap": free >= count and captured(turn) >= other,
        "last_seeds_taken": captured(turn) > 0 and kept(turn) >= count,
        "chain": free >= count,
        "relay_in_a_chain": free >= count and has_relay(turn, other),
        "free_turns_then_relay": free >= count and turn[-1].stored >= other,
    }[point.idea]


GAINS = {
    "capture_set_up": captured_next_turn,
    "lap_set_up": captured_next_turn,
    "sacrifice_to_capture": captured_next_turn,
    "sacrifice_to_starve": kept,
    "starve": kept,
    "sacrifice_to_end": final_store,
    "best_trade": final_store,
    "go_out": final_store,
    "outlast": final_store,
}
"""For the sentences about later turns: what their `count` is, in a line of best play."""


def stops_the_capture(turn, seeds):
    return all(captured(reply) < seeds for reply in possible_turns(turn[-1].after))


def sets_a_trap(turn):
    """They can capture, and every capture is worse for them than their best reply."""
    position = turn[-1].after
    ends = [reply[-1].after for reply in possible_turns(position) if captured(reply)]
    margins = [-ai.solve(end) if end.to_move is Side.SOUTH else ai.solve(end) for end in ends]
    return bool(margins) and max(margins) < ai.solve(position)


def is_set_apart(puzzle):
    point, start = puzzle.point, puzzle.position
    shown = replay(start, puzzle.line + puzzle.sequel)
    answer = turns_of(shown)[0]
    others = [start.sow(pit) for pit in start.legal_pits() if pit != answer[0].pit]
    if point.idea in GAINS:
        gain = GAINS[point.idea]
        most_otherwise = max(gain(played_on(other)) for other in others)
        return gain(played_on(*shown)) == point.count > most_otherwise
    rivals = ways_to_finish(*others)
    if point.idea is Idea.DEFENCE:
        stoppers = [turn for turn in (answer, *rivals) if stops_the_capture(turn, point.count)]
        return stoppers == [answer]
    if point.idea is Idea.TRAP:
        all_allow_one = not any(stops_the_capture(turn, 1) for turn in rivals)
        trappers = [turn for turn in (answer, *rivals) if sets_a_trap(turn)]
        return all_allow_one and trappers == [answer]
    told = [(point, answer)]
    if puzzle.target:
        # Any of the richest turns is accepted, and gets a sentence of its own.
        richest = [turn for turn in possible_turns(start) if haul(turn) == puzzle.target]
        told += [(point_of_turn(turn), turn) for turn in richest]
    return all(
        fits_turn(said, turn) and not any(fits_turn(said, rival) for rival in rivals)
        for said, turn in told
    )


@pytest.mark.slow
def test_every_puzzles_sentence_is_true_of_its_answer_and_of_no_other_pit():
    assert [(p.id, p.point.idea.value) for p in PUZZLES if not is_set_apart(p)] == []
