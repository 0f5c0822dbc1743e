"""Oware's reasons. Each lies in the sowing, the reply to it, or the sowing after that."""

from collections.abc import Iterator

from games.engine import Ending, Position
from games.engine.turns import biggest_capture, captured, possible_sowings

from .comparison import Comparison, Finding
from .reason import Fault, Reason

_UNTIL_THE_SECOND_REPLY = 4


def _most_captured(position: Position) -> int:
    return captured(biggest_capture(possible_sowings(position)))


def _unavoidable(position: Position) -> int:
    """Count the seeds that the mover leaves open to capture, whichever pit they sow."""
    threats = (_most_captured(line[0].after) for line in possible_sowings(position))
    return min(threats, default=0)


def missed_capture(case: Comparison) -> Iterator[Finding]:
    own = case.played.captured
    for [best] in case.best_turns:
        pits = len(best.captures)
        fault = Fault.MISSED_CHAIN_OF_PITS if pits > 1 else Fault.MISSED_CAPTURE
        yield Finding(Reason(fault, best.pit, best.captured, own, pits=pits), best.captured - own)


def allowed_capture(case: Comparison) -> Iterator[Finding]:
    """Set their best reply against the most that they could capture after a best pit."""
    for reply in case.worse[1:2]:
        pits = len(reply.captures)
        fault = Fault.ALLOWED_CHAIN_OF_PITS if pits > 1 else Fault.ALLOWED_CAPTURE
        for [best] in case.best_turns:
            most = _most_captured(best.after)
            traded = max(case.played.captured - best.captured, 0)
            reason = Reason(fault, best.pit, reply.captured, most, pits=pits)
            yield Finding(reason, reply.captured - most - traded)


def no_defence(case: Comparison) -> Iterator[Finding]:
    """After their best reply every pit allows a capture, which no reply to a best pit forces."""
    for reply in case.worse[1:2]:
        seeds = _unavoidable(reply.after)
        for [best] in case.best_turns:
            replies = possible_sowings(best.after)
            most = max((_unavoidable(line[0].after) for line in replies), default=0)
            yield Finding(Reason(Fault.NO_DEFENCE, best.pit, seeds, most), seeds - most)


def unfed_row(case: Comparison) -> Iterator[Finding]:
    """The player's row runs empty where they cannot feed it, and so they keep all the rest."""
    worse = case.worse[:_UNTIL_THE_SECOND_REPLY][-1]
    better = case.better[:_UNTIL_THE_SECOND_REPLY][-1]
    if worse.ending is Ending.CANNOT_FEED and not better.ends_game:
        seeds = worse.swept_by(case.side.other)
        yield Finding(Reason(Fault.UNFED_ROW, case.pit, seeds), seeds)
