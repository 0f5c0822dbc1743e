import random
from dataclasses import replace

import pytest

from analysis.reasons import Fault, Reason, why_worse
from analysis.verdicts import Verdict
from games import ai
from games.ai.solver.reach import REACH
from games.display import Role, Voice
from games.engine import Position, Side, Sweep, parse_pits, replay
from games.engine.turns import turns_of
from tests.support.cases import read_cases

CASES = read_cases("reasons.tsv")
VOICE = Voice.against("Eager")
AT_ONCE = {
    Fault.TOO_LATE,
    Fault.MISSED_CAPTURE,
    Fault.MISSED_CHAIN,
    Fault.MISSED_FREE_TURN,
    Fault.SPOILED_FREE_TURN,
    Fault.ALLOWED_CAPTURE,
    Fault.GAVE_FREE_TURNS,
    Fault.SENT_SEEDS,
    Fault.MISSED_HAUL,
    Fault.ALLOWED_HAUL,
}


def analysed(position, pit):
    played = position.sow(pit)
    return played, ai.analyse(position), ai.analyse(played.after)


def from_case(case, swap=False):
    """The lines are given, since a search may choose any of several that are as good."""
    position, (pit, *worse) = Position.parse(case["position"]), parse_pits(case["worse"])
    played, before, after = analysed(position.swapped() if swap else position, pit)
    better = parse_pits(case["better"])
    return played, replace(before, line=better), replace(after, line=tuple(worse))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fault"])
def test_each_kind_is_found_from_either_seat_and_told_only_if_it_is_in_sight(case):
    for side in Side:
        played, before, after = from_case(case, swap=side is Side.NORTH)
        reason = why_worse(played, before, after)
        assert reason.fault.name == case["fault"]
        words = reason.words(Voice.against("Eager", side), side) if reason.is_in_sight else "-"
        assert words == case["words"]
        check(reason, played, before, after)


def test_every_kind_has_a_case_and_a_label_of_its_own():
    in_test_oware = {"MISSED_CHAIN_OF_PITS", "ALLOWED_CHAIN_OF_PITS", "NO_DEFENCE", "UNFED_ROW"}
    assert {case["fault"] for case in CASES} == set(Fault.__members__) - in_test_oware
    assert len({str(fault.label) for fault in Fault}) == len(Fault)


@pytest.mark.parametrize("fault", sorted(AT_ONCE))
def test_the_longest_wording_fits_a_phone_in_every_voice(fault):
    for voice in (VOICE, Voice.against(Role.FRIEND), Voice.neutral()):
        for side in Side:
            for instead in (0, 12):
                words = Reason(fault, 6, 24, instead, 10).words(voice, side)
                assert len(words) <= 110
                assert "%" not in words
                assert "None" not in words


def test_a_mistake_of_the_computer_is_told_to_its_opponent():
    words = Reason(Fault.ALLOWED_CAPTURE, 2, 9).words(VOICE, Side.NORTH)
    assert words == "It let you capture 9 seeds. Pit 2 can avoid that."


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["fault"])
def test_the_line_that_is_played_reaches_what_the_reason_is_about(case):
    played, before, after = from_case(case)
    verdict = Verdict(played, before, after)
    reason, line = verdict.reason, verdict.line_that_shows_why
    assert line[0].before == played.before
    if reason.fault in AT_ONCE:
        assert len(turns_of(line)) <= 2
    elif reason.fault in MOMENTS:
        is_given, what = MOMENTS[reason.fault]
        side = played.side.other if is_given else played.side
        assert tally(line, side)[what][reason.moves] == reason.count
    else:
        assert line[-1].ends_game
    if reason.fault in (Fault.ALLOWED_CAPTURE, Fault.MISSED_CAPTURE):
        assert line[-1].captured == reason.count


@pytest.mark.parametrize(
    "case", [c for c in CASES if Fault[c["fault"]] not in AT_ONCE], ids=lambda case: case["fault"]
)
def test_nothing_later_is_claimed_from_a_line_that_is_cut_short_or_guessed(case):
    played, before, after = from_case(case)
    assert why_worse(played, before, after).fault.name == case["fault"]
    for doubtful in (
        (replace(before, line=before.line[:-1]), after),
        (before, replace(after, line=after.line[:-1])),
        (replace(before, exact=False), after),
        (before, replace(after, exact=False)),
        (before, None),
    ):
        reason = why_worse(played, *doubtful)
        assert reason is None or reason.fault in AT_ONCE


@pytest.mark.parametrize(
    ("position", "pit", "seeming", "given"),
    [
        pytest.param(
            "0,0,0,1,0,2,0,1,0,0,0,0,0,0,s", 6, "ALLOWED_CAPTURE", "FED_ROW", id="so does the best"
        ),
        pytest.param(
            "0,0,1,0,0,1,0,0,0,1,0,0,2,0,s",
            6,
            "MISSED_CAPTURE",
            "GAVE_LEFTOVERS",
            id="it is still there",
        ),
        pytest.param(
            "0,0,2,0,2,1,0,1,0,0,0,0,0,0,s",
            6,
            "MISSED_CHAIN",
            "LATER_CAPTURE",
            id="as long a chain",
        ),
        pytest.param(
            "1,1,4,0,0,0,0,0,1,0,0,0,0,0,s",
            2,
            "MISSED_FREE_TURN",
            "LATER_CAPTURE",
            id="it was not best",
        ),
        pytest.param(
            "1,0,0,0,0,2,0,0,0,0,1,0,0,0,s", 6, "TOO_SOON", "FED_ROW", id="the best is as soon"
        ),
        pytest.param(
            "3,0,0,0,0,3,0,0,0,3,0,0,0,0,s", 6, "ALLOWED_CAPTURE", "FED_ROW", id="4 of 16 seeds"
        ),
    ],
)
def test_a_reason_is_not_given_where_it_only_seems_to_be_one(position, pit, seeming, given):
    played, before, after = analysed(Position.parse(position), pit)
    assert pit not in before.best
    reason = why_worse(played, before, after)
    assert Fault[seeming] != reason.fault == Fault[given]
    check(reason, played, before, after)


def test_a_free_turn_counts_for_more_on_a_full_board():
    def missed(position, pit, best):
        values = {best: ai.PitValue(8, True), pit: ai.PitValue(-8, True)}
        before = ai.Analysis(8, True, (best,), values, (best,))
        return why_worse(position.sow(pit), before, None)

    assert missed(Position.start(4), 1, 3) == Reason(Fault.MISSED_FREE_TURN, 3, 1)
    assert missed(Position.start(3), 1, 4) is None


def test_a_best_pit_has_no_fault():
    assert why_worse(*analysed(Position.parse("1,0,0,1,0,0,0,0,1,0,0,0,0,0,s"), 4)) is None


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "kinds"), list(zip(REACH, [13, 13, 8, 6], strict=True)))
def test_no_reason_is_ever_invented(rules, kinds):
    rng, seen = random.Random(0), []
    for _ in range(40):
        position = Position.start(2, rng.choice(list(Side)), rules)
        after = ai.analyse(position, 10**8)
        while not position.is_over:
            played = position.sow(rng.choice(position.legal_pits()))
            position, before, after = played.after, after, ai.analyse(played.after, 10**8)
            if played.pit not in before.best:
                if reason := why_worse(played, before, after):
                    check(reason, played, before, after)
                seen.append(reason and reason.fault)
    assert len(set(seen)) >= kinds
    assert seen.count(None) < len(seen) / (10 if rules.rule_set.has_captures else 8)


def gained_across(sowing):
    """What the other row has gained by the last seed, before any capture or sweep."""
    row = sowing.side.other.row
    lifted = sum(lift.seeds for lift in sowing.lifts if lift.hole in row)
    return sum(hole in row for hole in sowing.path) - lifted


def richest(position, pits=None):
    """The most that the side to move can add to its store in this turn."""
    ends = [end for pit in pits or position.legal_pits() for end in endings(position.sow(pit))]
    side = position.to_move
    return max(end.after.store(side) - position.store(side) for end, _, _ in ends)


def endings(sowing, free=0, sent=0):
    """Every way that a turn can end: its last sowing, its free turns and the seeds sent across."""
    sent += gained_across(sowing)
    if not sowing.goes_again:
        return [(sowing, free, sent)]
    nexts = map(sowing.after.sow, sowing.after.legal_pits())
    return [end for following in nexts for end in endings(following, free + 1, sent)]


def most(position, pits=None):
    """The biggest capture and the longest chain that the side to move can make."""
    ends = [end for pit in pits or position.legal_pits() for end in endings(position.sow(pit))]
    captures, chains = [end[0].captured for end in ends], [end[1] for end in ends]
    return {"capture": max(captures, default=0), "chain": max(chains, default=0)}


def tally(line, side):
    """What a side gets at each place in a line, and in all."""
    capture = [sowing.captured * (sowing.side is side) for sowing in line]
    chain = [0] * (len(line) + 1)
    for place, sowing in reversed(list(enumerate(line))):
        chain[place] = chain[place + 1] + 1 if sowing.side is side and sowing.goes_again else 0
    end = line[-1].events[-1]
    return {
        "capture": capture,
        "chain": chain,
        "captures": sum(capture),
        "free turns": sum(map(bool, chain)),
        "leftovers": end.seeds if isinstance(end, Sweep) and end.store == side.store else 0,
    }


def check(reason, played, before, after):
    """Prove what a reason says by playing it through, with none of the code that found it."""
    assert reason.pit in before.best
    if reason.fault in AT_ONCE:
        check_at_once(reason, played)
        return
    worse, better = [played, *replay(played.after, after.line)], replay(played.before, before.line)
    assert better[0].pit == reason.pit
    assert better[-1].after.margin(played.side) == before.value
    assert worse[-1].after.margin(played.side) == before.pits[played.pit].value
    check_later(reason, worse, better, before.value - before.pits[played.pit].value)


def check_at_once(reason, played):
    best, count, instead = played.before.sow(reason.pit), reason.count, reason.instead
    match reason.fault:
        case Fault.TOO_LATE:
            assert any(end.ends_game for end, _, _ in endings(best))
            assert not any(end.ends_game for end, _, _ in endings(played))
        case Fault.MISSED_CAPTURE:
            assert count in [end.captured for end, _, _ in endings(best)]
            assert count > instead == most(played.before, [played.pit])["capture"]
        case Fault.MISSED_CHAIN | Fault.MISSED_FREE_TURN:
            assert most(played.before, [best.pit])["chain"] >= count
            assert count > instead == most(played.before, [played.pit])["chain"]
        case Fault.SPOILED_FREE_TURN:
            assert best.goes_again
            assert played.after.counts[best.origin] > played.before.counts[best.origin]
            assert played.after.sow(best.pit).after.to_move is not played.side
        case Fault.ALLOWED_CAPTURE | Fault.GAVE_FREE_TURNS:
            what = "capture" if reason.fault is Fault.ALLOWED_CAPTURE else "chain"
            assert played.after.to_move is not played.side
            assert most(played.after)[what] >= count > instead
            assert instead in [most(end.after)[what] for end, _, _ in endings(best)]
        case Fault.SENT_SEEDS:
            assert min(sent for _, _, sent in endings(played)) >= count > instead
            assert instead in [max(sent, 0) for _, _, sent in endings(best)]
        case Fault.MISSED_HAUL:
            assert richest(played.before, [best.pit]) >= count
            assert count > instead == richest(played.before, [played.pit])
        case Fault.ALLOWED_HAUL:
            assert played.after.to_move is not played.side
            assert richest(played.after) >= count > instead
            assert instead in [
                richest(end.after) for end, _, _ in endings(best) if not end.ends_game
            ]


def check_later(reason, worse, better, cost):
    played, count, instead = worse[0], reason.count, reason.instead
    side, other = played.side, played.side.other
    given, missed = (
        (tally(worse, other), tally(better, other)),
        (tally(better, side), tally(worse, side)),
    )
    match reason.fault:
        case Fault.TOO_SOON:
            assert given[0]["leftovers"] == count > instead == given[1]["leftovers"]
            assert sum(s.side is side for s in worse) < sum(s.side is side for s in better)
        case Fault.FED_ROW:
            assert sum(played.before.row(other)) <= 4
            assert count == gained_across(played) > 0
            assert missed[0]["leftovers"] > missed[1]["leftovers"]
        case Fault.BROKE_PILE:
            assert played.before.counts[played.origin] == count <= missed[0]["leftovers"]
            assert all(sowing.before.counts[played.origin] >= count for sowing in better)
        case fault if fault in MOMENTS:
            is_given, what = MOMENTS[fault]
            more, fewer = given if is_given else missed
            assert more[what][reason.moves] == count > instead == max(fewer[what])
            assert (count - instead) * (8 if what == "chain" else 4) >= cost
        case fault:
            is_given, what = TOTALS[fault]
            more, fewer = given if is_given else missed
            assert more[what] == count > instead == fewer[what]
            assert 4 * (count - instead) >= cost


MOMENTS = {
    Fault.LATER_CAPTURE: (True, "capture"),
    Fault.LATER_CHAIN: (True, "chain"),
    Fault.NO_CAPTURE_SET_UP: (False, "capture"),
    Fault.NO_CHAIN_SET_UP: (False, "chain"),
}
TOTALS = {
    Fault.GAVE_LEFTOVERS: (True, "leftovers"),
    Fault.FEWER_LEFTOVERS: (False, "leftovers"),
    Fault.MORE_CAPTURES_ALLOWED: (True, "captures"),
    Fault.FEWER_CAPTURES: (False, "captures"),
    Fault.MORE_FREE_TURNS_GIVEN: (True, "free turns"),
    Fault.FEWER_FREE_TURNS: (False, "free turns"),
}
