"""Reasons for rules with relays, where one turn can store most of the seeds.

There are too many ways to play such a turn to list, so the search finds the richest.
"""

from collections.abc import Iterator

from games.ai import richest_turn
from games.engine import Position, replay
from games.engine.turns import Line, turns_of

from .comparison import Comparison, Finding
from .reason import Fault, Reason


def haul(turn: Line) -> int:
    """Count what a turn adds to its player's store, a final sweep included."""
    side = turn[0].side
    return turn[-1].after.store(side) - turn[0].before.store(side)


def _richest_haul(position: Position) -> int | None:
    if (pits := richest_turn(position)) is None:
        return None
    return haul(replay(position, pits)) if pits else 0


def _missed(case: Comparison) -> Iterator[Finding]:
    best = case.best_turns[0]
    played = case.played
    more = _richest_haul(played.after) if played.goes_again else 0
    if more is not None and not best[-1].goes_again:
        seeds = haul(best)
        most = haul([played]) + more
        yield Finding(Reason(Fault.MISSED_HAUL, case.pit, seeds, most), seeds - most)


def _allowed(case: Comparison) -> Iterator[Finding]:
    """Set the best reply to the sowing against the most that any reply to the best turn stores."""
    best = case.best_turns[0]
    (own, *later) = turns_of(case.worse)
    if case.played.goes_again or best[-1].goes_again or not later:
        return
    if (most := _richest_haul(best[-1].after)) is not None and not best[-1].ends_game:
        seeds = haul(later[0])
        traded = max(haul(own) - haul(best), 0)
        yield Finding(Reason(Fault.ALLOWED_HAUL, case.pit, seeds, most), seeds - most - traded)


def this_turn_and_reply(case: Comparison) -> Iterator[Finding]:
    yield from _missed(case)
    yield from _allowed(case)
