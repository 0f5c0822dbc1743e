"""Reasons that lie in this turn or in the reply."""

from collections.abc import Iterator

from games.engine import Sowing
from games.engine.turns import (
    Line,
    biggest_capture,
    captured,
    free_turns,
    possible_turns,
    sent_across,
    turns_of,
)

from .comparison import FREE_TURN_SEEDS, Comparison, Finding
from .reason import Fault, Reason

_WORTH_TELLING = 3
"""In seeds sent across. Nearly every sowing sends one or two more than another."""
_OPENING = 40
"""With this many seeds in play, having the move is worth about one seed in eight."""
_MOST_A_MOVE_IS_WORTH = 6
_FREE_TURN_FAULTS = {
    Fault.MISSED_CHAIN,
    Fault.MISSED_FREE_TURN,
    Fault.SPOILED_FREE_TURN,
    Fault.GAVE_FREE_TURNS,
}


def _empties_own_row(sowing: Sowing) -> bool:
    return sowing.ends_game and not sowing.swept_by(sowing.side)


def missed_ending(case: Comparison) -> Iterator[Finding]:
    if not any(turn[-1].ends_game for turn in case.still_open):
        for turn in case.best_turns:
            if _empties_own_row(turn[-1]):
                yield Finding(Reason(Fault.TOO_LATE, turn[0].pit), case.cost)


def this_turn_and_reply(case: Comparison) -> Iterator[Finding]:
    for turn in case.best_turns:
        yield from _missed(case, turn)
        yield from _allowed(case, turn)


def opening_free_turns(case: Comparison) -> Iterator[Finding]:
    """Weigh free turns again at what a move is worth on a full board."""
    if (seeds := case.played.before.seeds_in_play) < _OPENING:
        return
    extra = min(seeds // 8, _MOST_A_MOVE_IS_WORTH) - FREE_TURN_SEEDS
    for reason, gain in this_turn_and_reply(case):
        if gain > 0 and reason.fault in _FREE_TURN_FAULTS:
            yield Finding(reason, gain + extra)


def _missed(case: Comparison, best: Line) -> Iterator[Finding]:
    pit = best[0].pit
    seeds = captured(best)
    chain = free_turns(best)
    if not _comes_anyway(case, best[-1]):
        most = captured(biggest_capture(case.still_open))
        yield Finding(Reason(Fault.MISSED_CAPTURE, pit, seeds, most), seeds - most)
    most = max(map(free_turns, case.still_open))
    if _spoils(case.played, best[0]):
        reason = Reason(Fault.SPOILED_FREE_TURN, pit)
    else:
        reason = Reason(
            Fault.MISSED_CHAIN if chain > 1 else Fault.MISSED_FREE_TURN, pit, chain, most
        )
    yield Finding(reason, FREE_TURN_SEEDS * (chain - most))


def _comes_anyway(case: Comparison, capture: Sowing) -> bool:
    """Whether the same pit captures as many in the player's next turn after the sowing."""
    return any(
        turn[-1].pit == capture.pit and captured(turn) >= capture.captured
        for turn in turns_of(case.worse)[2:3]
    )


def _spoils(played: Sowing, other: Sowing) -> bool:
    """Whether both give a free turn, and sowing the one takes it from the other."""
    return (
        played.goes_again
        and other.goes_again
        and other.origin in played.path
        and not played.after.sow(other.pit).goes_again
    )


def _allowed(case: Comparison, best: Line) -> Iterator[Finding]:
    """Set the best reply to the sowing against the most that any reply to a best turn can do."""
    own, *later = turns_of(case.worse)
    if case.played.goes_again or best[-1].goes_again or not later:
        return
    pit = best[0].pit
    seeds = captured(later[0])
    chain = free_turns(later[0])
    if not (seeds or chain) or (replies := possible_turns(best[-1].after)) is None:
        return
    most = captured(biggest_capture(replies))
    traded = max(captured(own) - captured(best), 0)
    yield Finding(Reason(Fault.ALLOWED_CAPTURE, pit, seeds, most), seeds - most - traded)
    most = max(map(free_turns, replies), default=0)
    yield Finding(Reason(Fault.GAVE_FREE_TURNS, pit, chain, most), FREE_TURN_SEEDS * (chain - most))


def seeds_sent_across(case: Comparison) -> Iterator[Finding]:
    sent = sent_across([case.played])
    for turn in case.best_turns:
        fewer = sent_across(turn)
        if not turn[-1].goes_again and sent >= fewer + _WORTH_TELLING:
            yield Finding(Reason(Fault.SENT_SEEDS, turn[0].pit, sent, fewer), sent - fewer)
