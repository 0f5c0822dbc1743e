import pytest

from analysis.reasons import Fault, why_best
from analysis.verdicts import Verdict, outlook, pit_notes
from games import ai
from games.ai import Analysis, PitValue
from games.display import Voice
from games.engine import Position, Side
from tests.support.cases import read_cases


def verdict_on(position, pit, nodes=2_000_000):
    sowing = position.sow(pit)
    return Verdict(sowing, ai.analyse(position, nodes), ai.analyse(sowing.after, nodes))


def sign(value):
    return (value > 0) - (value < 0)


@pytest.mark.slow
def test_grades_match_the_solved_positions_from_either_seat():
    graded = set()
    for case in read_cases("solved-positions.tsv"):
        position, value = Position.parse(case["position"]), int(case["value"])
        if position.seeds_in_play > 30:
            continue
        for seat in (position, position.swapped()):
            for pit in seat.legal_pits():
                verdict, kept = verdict_on(seat, pit), int(case[f"pit_{pit}"])
                assert (verdict.cost, verdict.exact) == ((value - kept) / 2, True)
                assert verdict.changes_result == (sign(value) != sign(kept))
                graded.add((min(verdict.cost, 4), verdict.grade))
    assert graded == {(0, "best"), (1, "slip"), (2, "mistake"), (3, "mistake"), (4, "blunder")}


def test_an_estimate_reads_and_looks_different():
    verdict = verdict_on(Position.start(6), 6, nodes=20_000)
    assert not verdict.exact
    assert verdict.headline.startswith("Pit 6 cost about")
    assert all("≈" in n.text and "guess" in n.style for n in pit_notes(verdict.before).values())


def test_the_outlook_names_the_right_side():
    voice = Voice.against("Eager")
    assert outlook(4, True, Side.SOUTH, voice) == "With best play you win by 4."
    assert outlook(4, True, Side.NORTH, voice) == "With best play Eager wins by 4."
    assert outlook(-4, False, Side.NORTH, voice) == "You seem about 4 ahead."


def test_a_costly_sowing_has_its_reason():
    reason = verdict_on(Position.parse("1,0,0,1,0,0,0,0,1,0,0,0,0,0,s"), 1).reason
    assert (reason.fault, reason.pit, reason.count) == (Fault.MISSED_CAPTURE, 4, 2)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0,s", "You go again."),
        ("4,4,0,5,5,5,1,4,4,4,4,4,4,0,s", "Any other costs 2 seeds or more."),
        ("1,0,0,1,0,0,10,1,0,0,0,7,0,10,s", "It captures 8 seeds."),
        ("0,0,0,1,0,0,10,1,0,0,0,7,0,10,s", "It is your only pit."),
    ],
)
def test_a_hint_says_what_the_pit_does(position, words):
    position = Position.parse(position)
    assert why_best(position, ai.analyse(position)) == words


def test_a_pit_that_is_proven_worse_loses_the_star_that_an_estimate_gave_it():
    sowing = Position.start().sow(1)
    pits = {1: PitValue(4, False), 3: PitValue(2, False)}
    guessed, proven = Analysis(4, False, (1,), pits, (1,)), Analysis(14, True, (), {}, ())
    verdict = Verdict(sowing, guessed, proven)
    assert (verdict.analysis.best, verdict.analysis.line, verdict.cost) == ((3,), (3,), 8)
    assert not verdict.exact


def test_beside_estimates_a_proven_pit_is_not_called_the_proven_best():
    guessed = Analysis(2, False, (6,), {5: PitValue(0, False), 6: PitValue(2, True)}, (6,))
    assert pit_notes(guessed)[6].spoken == "ends 2 ahead, proven"


def test_a_hint_says_that_it_is_time_to_end_only_if_that_is_proven():
    position = Position.parse("avalanche 0,0,0,0,1,1,0,0,0,0,0,0,1,0,s")
    pits = {5: PitValue(1, False), 6: PitValue(-1, False)}
    told = [why_best(position, Analysis(1, exact, (5,), pits, (5,))) for exact in (True, False)]
    assert told == ["It ends the game at the right moment.", ""]
