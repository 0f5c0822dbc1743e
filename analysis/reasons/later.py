"""Reasons that show further along the two lines. A review plays them, and does not tell them."""

from collections.abc import Callable, Iterator

from games.engine import Capture, Side
from games.engine.turns import Line, captured, free_turns, sent_across, sowings_of, turns_of

from .comparison import FREE_TURN_SEEDS, Comparison, Finding
from .reason import Fault, Reason

_SOON = 4
"""In sowings of one's own."""
_IN_SIGHT = 10
"""In sowings of both sides: as far ahead as a player is asked to look."""
_SIGHT_PER_SEED = 2
"""The smaller a thing is, the sooner it must come to be worth pointing at."""
_PILE = 7
_STARVING = 4
"""The most seeds in a row that is about to run out."""

Measure = Callable[[Line, Side], int]


def _captures(line: Line, side: Side) -> int:
    return captured(sowings_of(line, side))


def _free_turns(line: Line, side: Side) -> int:
    return free_turns(sowings_of(line, side))


def _leftovers(line: Line, side: Side) -> int:
    return line[-1].swept_by(side)


def _swing(case: Comparison, measure: Measure) -> int:
    """How much the better line gains by a measure, once both sides' shares are counted."""
    better, worse = (
        measure(line, case.side) - measure(line, case.side.other)
        for line in (case.better, case.worse)
    )
    return better - worse


def _is_played_out(case: Comparison) -> bool:
    return case.is_proven and case.worse[-1].ends_game and case.better[-1].ends_game


def running_out(case: Comparison) -> Iterator[Finding]:
    if not _is_played_out(case):
        return
    lines = case.worse, case.better
    lost, lost_anyway = (_leftovers(line, case.side.other) for line in lines)
    lasts, could_last = (len(sowings_of(line, case.side)) for line in lines)
    if lasts <= _SOON and lasts < could_last and lost > lost_anyway:
        yield Finding(Reason(Fault.TOO_SOON, case.pit, lost, lost_anyway), _swing(case, _leftovers))


def leftovers_let_go(case: Comparison) -> Iterator[Finding]:
    """Find what the sowing itself does to leftovers that the better line collects."""
    if not (_is_played_out(case) and _leftovers(case.better, case.side)):
        return
    played = case.played
    swing = _swing(case, _leftovers)
    fed = sent_across([played])
    is_starving = sum(played.before.row(case.side.other)) <= _STARVING
    if fed and is_starving and not sent_across(case.best_turns[0]):
        yield Finding(Reason(Fault.FED_ROW, case.pit, fed), swing)
    pile = played.before.counts[played.origin]
    if pile >= _PILE and _stays(played.origin, case.better):
        yield Finding(Reason(Fault.BROKE_PILE, case.pit, pile), min(pile, swing))


def _stays(hole: int, line: Line) -> bool:
    captures = (event for sowing in line for event in sowing.events if isinstance(event, Capture))
    is_sown = any(lift.hole == hole for sowing in line for lift in sowing.lifts)
    return not is_sown and not any(hole in capture.pits for capture in captures)


def _later_turns(line: Line, side: Side) -> Iterator[tuple[Line, int]]:
    """Yield a side's turns after the first, each with the place in the line where it begins."""
    place = 0
    for turn in turns_of(line):
        if place and turn[0].side is side:
            yield turn, place
        place += len(turn)


def _is_in_sight(place: int, seeds: int) -> bool:
    return place <= min(_IN_SIGHT, _SIGHT_PER_SEED * seeds)


def _most_in_a_turn(line: Line, side: Side, count: Callable[[Line], int]) -> int:
    return max((count(turn) for turn in turns_of(line) if turn[0].side is side), default=0)


def big_moments(case: Comparison) -> Iterator[Finding]:
    """Find a capture or a chain in one line that is twice any in the whole of the other."""
    if not _is_played_out(case):
        return
    for side, line, other, capture, chain in (
        (case.side.other, case.worse, case.better, Fault.LATER_CAPTURE, Fault.LATER_CHAIN),
        (case.side, case.better, case.worse, Fault.NO_CAPTURE_SET_UP, Fault.NO_CHAIN_SET_UP),
    ):
        most_seeds = _most_in_a_turn(other, side, captured)
        most_free = _most_in_a_turn(other, side, free_turns)
        for turn, place in _later_turns(line, side):
            seeds = captured(turn)
            free = free_turns(turn)
            last = place + len(turn) - 1
            if seeds >= 2 * most_seeds and _is_in_sight(last, seeds):
                gain = min(seeds - most_seeds, _swing(case, _captures))
                yield Finding(Reason(capture, case.pit, seeds, most_seeds, last), gain)
            if free >= max(most_free + 2, 2 * most_free) and _is_in_sight(
                place, FREE_TURN_SEEDS * free
            ):
                gain = FREE_TURN_SEEDS * min(free - most_free, _swing(case, _free_turns))
                yield Finding(Reason(chain, case.pit, free, most_free, place), gain)


def totals(case: Comparison) -> Iterator[Finding]:
    """Find something that a side gets half as much again of in one line as in the other."""
    if not _is_played_out(case):
        return
    for measure, given, missed in (
        (_leftovers, Fault.GAVE_LEFTOVERS, Fault.FEWER_LEFTOVERS),
        (_captures, Fault.MORE_CAPTURES_ALLOWED, Fault.FEWER_CAPTURES),
        (_free_turns, Fault.MORE_FREE_TURNS_GIVEN, Fault.FEWER_FREE_TURNS),
    ):
        for fault, side, line, other in (
            (given, case.side.other, case.worse, case.better),
            (missed, case.side, case.better, case.worse),
        ):
            more = measure(line, side)
            fewer = measure(other, side)
            if 2 * more >= 3 * fewer:
                gain = min(more - fewer, _swing(case, measure))
                yield Finding(Reason(fault, case.pit, more, fewer), gain)
