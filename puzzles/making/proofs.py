"""Making a puzzle of a position, if it has one answer and that answer has a point."""

from collections.abc import Iterator
from itertools import islice, takewhile
from typing import TYPE_CHECKING

from analysis.reasons.hauls import haul
from games.engine import Position, Side, Sowing, format_pits
from games.engine.turns import Line, captured, possible_turns, turns_of
from puzzles.points import Idea, is_a_rich_relay, point_of_turn
from puzzles.puzzle import Goal, Puzzle, Refutation

from . import ideas

if TYPE_CHECKING:
    from games.ai.solver.searcher import Searcher

FEWEST_PITS = 3
MOST_DECISIONS = 3
_REFUTED_TO_THE_END = 6
"""If best play after a wrong pit ends the game within so many sowings, all of it is shown."""
_LONGEST_TURN = 6
_MOST_LIFTS = 9
_LEAST_HAUL = 4
_LEAST_LEAD = 2


def prove(searcher: "Searcher", position: Position, goal: Goal) -> Puzzle | None:
    if len(position.legal_pits()) < FEWEST_PITS or position.sure_winner:
        return None
    if goal is Goal.STORE:
        return _store(searcher, position)
    return _win_or_tie(searcher, position, goal)


def _pits(line: Line) -> str:
    return format_pits(sowing.pit for sowing in line)


def _sowings(position: Position) -> list[Sowing]:
    return [position.sow(pit) for pit in position.legal_pits()]


def best_play(searcher: "Searcher", position: Position) -> Iterator[Sowing]:
    """Play to the end. Of equal pits take the plainest, so that no table's size changes a line."""
    while not position.is_over:
        best = map(position.sow, searcher.best_pits(position)[1])
        yield (sowing := max(best, key=lambda one: (one.captured, one.goes_again, one.pit)))
        position = sowing.after


def _win_or_tie(searcher: "Searcher", position: Position, goal: Goal) -> Puzzle | None:
    needed = 1 if goal is Goal.WIN else 0

    def has_one_answer(sowing: Sowing) -> bool:
        return sum(searcher.reaches(one, needed) for one in _sowings(sowing.before)) == 1

    if not has_one_answer(_sowings(position)[0]) or (not needed and searcher.value(position)):
        return None
    best = list(best_play(searcher, position))
    own = (at for at, sowing in enumerate(best) if sowing.side is Side.SOUTH)
    decisions = list(takewhile(lambda at: has_one_answer(best[at]), islice(own, MOST_DECISIONS)))
    if any(len(best[at].before.legal_pits()) == 1 for at in decisions):
        return None

    wrong = {
        _pits([*best[:at], sowing]): [sowing, *best_play(searcher, sowing.after)]
        for at in decisions
        for sowing in _sowings(best[at].before)
        if sowing != best[at]
    }
    answer = best[: decisions[-1] + 1]
    others = [line for line in wrong.values() if line[0].before == position]
    if not (found := ideas.find(best, others, len(answer))):
        return None
    point, shown = found
    if point.idea is Idea.TRAP and not _is_a_trap(searcher, shown[-1].after):
        return None
    return Puzzle(
        position,
        goal,
        _pits(answer),
        point,
        ideas.themes_of(point, shown),
        _pits(shown[len(answer) :]),
        {tried: _refutation(line) for tried, line in wrong.items()},
    )


def _is_a_trap(searcher: "Searcher", position: Position) -> bool:
    """Whether every capture is worse than the mover's best turn."""
    value = searcher.value(position)
    captures = filter(captured, possible_turns(position) or [])
    return not any(searcher.reaches(turn[-1], value) for turn in captures)


def _refutation(line: Line) -> Refutation:
    shown = len(line) if len(line) <= _REFUTED_TO_THE_END else sum(map(len, turns_of(line)[:2]))
    return Refutation(_pits(line[1:shown]), line[-1].after.margin(Side.SOUTH))


def _store(searcher: "Searcher", position: Position) -> Puzzle | None:
    """Try every turn. One first pit must stand out, and no poorer turn be as good for the game."""
    if not (turns := possible_turns(position)):
        return None
    richest = max(turns, key=lambda turn: (haul(turn), -len(turn)))
    others = max(haul(turn) for turn in turns if turn[0] != richest[0])
    if haul(richest) < max(others + _LEAST_LEAD, _LEAST_HAUL):
        return None
    if len(richest) > _LONGEST_TURN or sum(len(one.lifts) for one in richest) > _MOST_LIFTS:
        return None
    # Any richest turn is accepted, so each must have something to tell.
    points = [point_of_turn(turn) for turn in turns if haul(turn) == haul(richest)]
    if not (all(points) and (point := point_of_turn(richest))):
        return None
    if position.rule_set.has_relays and not any(map(is_a_rich_relay, richest)):
        return None
    value = searcher.value(position)
    if any(searcher.reaches(turn[-1], value) != (haul(turn) == haul(richest)) for turn in turns):
        return None
    return Puzzle(position, Goal.STORE, _pits(richest), point, ideas.themes_of(point, richest))
