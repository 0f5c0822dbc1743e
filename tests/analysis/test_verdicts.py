import random

import pytest

from analysis.reasons import Fault, why_best
from analysis.verdicts import Verdict, outlook, pit_notes
from games import ai
from games.ai import Analysis, PitValue
from games.display import Voice
from games.engine import Position, Side, replay
from tests.cases import read_cases


def verdict_on(position, pit, nodes=2_000_000):
    sowing = position.sow(pit)
    return Verdict(sowing, ai.analyse(position, nodes), ai.analyse(sowing.after, nodes))


def sign(value):
    return (value > 0) - (value < 0)


def test_grades_match_the_solved_positions_from_either_seat():
    graded = set()
    for case in read_cases("solved-positions.tsv"):
        position, value = Position.parse(case["position"]), int(case["value"])
        if position.seeds_in_play > 30:
            continue
        for seat in (position, position.swapped()):
            for pit in seat.legal_pits():
                verdict, kept = verdict_on(seat, pit), int(case[f"pit_{pit}"])
                assert (verdict.cost, verdict.exact) == (value - kept, True)
                assert verdict.changes_result == (sign(value) != sign(kept))
                graded.add((min(verdict.cost, 8), verdict.grade))
    assert graded == {(0, "best"), (2, "slip"), (4, "mistake"), (6, "mistake"), (8, "blunder")}


def test_an_estimate_reads_and_looks_different():
    verdict = verdict_on(Position.start(6), 6, nodes=20_000)
    assert not verdict.exact
    assert verdict.headline.startswith("Seems to cost about")
    assert all("≈" in n.text and "guess" in n.style for n in pit_notes(verdict.before).values())


def test_the_outlook_names_the_right_side():
    voice = Voice.against("The computer")
    assert outlook(4, True, Side.SOUTH, voice) == "With best play you win by 4."
    assert outlook(4, True, Side.NORTH, voice) == "With best play the computer wins by 4."
    assert outlook(-4, False, Side.NORTH, voice) == "You seem about 4 ahead."


@pytest.mark.parametrize("case", read_cases("reasons.tsv"), ids=lambda case: case["why"])
def test_each_reason_is_given_where_it_is_true_and_not_where_it_only_seems(case):
    reason = verdict_on(Position.parse(case["position"]), int(case["pit"])).reason
    assert (f"{reason.fault.name} {reason.pit} {reason.count}" if reason else "-") == case["reason"]


def ends_of_turn(sowing, free_turns=0):
    if not sowing.goes_again:
        return [(sowing, free_turns)]
    nexts = [sowing.after.sow(pit) for pit in sowing.after.legal_pits()]
    return [end for following in nexts for end in ends_of_turn(following, free_turns + 1)]


def test_no_reason_is_ever_invented():
    rng, seen = random.Random(0), set()
    for _ in range(60):
        position = Position.start(2)
        while not position.is_over:
            verdict = verdict_on(position, rng.choice(position.legal_pits()))
            played, position = verdict.sowing, verdict.sowing.after
            if not (reason := verdict.reason):
                continue
            seen.add(reason.fault)
            assert reason.pit in verdict.before.best
            better, worse = ends_of_turn(played.before.sow(reason.pit)), ends_of_turn(played)
            replies = [e for p in position.legal_pits() for e, _ in ends_of_turn(position.sow(p))]
            end = [played, *replay(position, verdict.after.line)][-1]
            assert {
                Fault.TOO_SOON: end.ends_game
                and end.swept[played.side is Side.SOUTH] == reason.count,
                Fault.TOO_LATE: any(end.ends_game for end, _ in better) and not played.ends_game,
                Fault.MISSED_CAPTURE: any(end.captured == reason.count for end, _ in better)
                and all(end.captured < reason.count for end, _ in worse),
                Fault.ALLOWED_CAPTURE: any(end.captured == reason.count for end in replies),
                Fault.MISSED_CHAIN: max(n for _, n in better)
                >= reason.count
                > max(n for _, n in worse),
                Fault.MISSED_FREE_TURN: better[0][1] > 0 and not played.goes_again,
            }[reason.fault]
    assert seen == set(Fault)


@pytest.mark.parametrize(
    ("position", "words"),
    [
        ("4,4,4,4,4,4,0,4,4,4,4,4,4,0,s", "You go again."),
        ("4,4,0,5,5,5,1,4,4,4,4,4,4,0,s", "Any other costs 4 seeds or more."),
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
    assert (verdict.analysis.best, verdict.analysis.line, verdict.cost) == ((3,), (3,), 16)
    assert not verdict.exact
