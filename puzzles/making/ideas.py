"""Finding a puzzle's point: what best play has, and best play after any other pit lacks."""

from collections.abc import Iterator, Sequence
from itertools import chain

from games.engine import Side
from games.engine.turns import (
    Line,
    biggest_capture,
    captured,
    free_turns,
    possible_turns,
    sent_across,
    sowings_of,
    turns_of,
)
from puzzles.points import Idea, Point, is_a_lap, point_of_turn
from puzzles.themes import Theme

Found = tuple[Point, Line]
"""A point, and as much of the line as shows it."""

_WORTH_CAPTURING = 4
_WORTH_GIVING = 3
_WORTH_KEEPING = 5
_IN_SIGHT, _STARVED_WITHIN = 7, 8
"""In sowings of both sides. Waiting moves are easy to foresee, so starving may take longer."""
_CLOSE = 4

_BY_A_QUIET_SOWING = {
    Idea.CAPTURE_SET_UP,
    Idea.LAP_SET_UP,
    Idea.SACRIFICE_TO_CAPTURE,
    Idea.SACRIFICE_TO_STARVE,
    Idea.SACRIFICE_TO_END,
    Idea.BEST_TRADE,
}
"""These lie in the last sowing of the first turn, so that must be the player's to find."""
_THEMES = {
    Idea.LAP: Theme.LAP,
    Idea.FREE_TURNS_THEN_LAP: Theme.LAP,
    Idea.LAP_SET_UP: Theme.LAP,
    Idea.DEFENCE: Theme.DEFENCE,
    Idea.TRAP: Theme.DEFENCE,
    Idea.SACRIFICE_TO_CAPTURE: Theme.SACRIFICE,
    Idea.SACRIFICE_TO_STARVE: Theme.SACRIFICE,
    Idea.SACRIFICE_TO_END: Theme.SACRIFICE,
    Idea.BEST_TRADE: Theme.SACRIFICE,
    Idea.LAST_SEEDS_TAKEN: Theme.STARVING,
    Idea.STARVE: Theme.STARVING,
    Idea.GO_OUT: Theme.COUNTING,
    Idea.OUTLAST: Theme.COUNTING,
}


def find(best: Line, others: Sequence[Line], answer: int) -> Found | None:
    """Return the first point that explains the `answer` sowings of best play."""
    kinds = _sacrifice, _this_turn, _defence, _set_up, _starving, _counting
    every = chain.from_iterable(kind(best, others) for kind in kinds)
    return next((found for found in every if _explains(found, answer)), None)


def _explains(found: Found, answer: int) -> bool:
    point, shown = found
    if point.idea is Idea.CHAIN:
        # Why the sowing that ends a chain must be just that one is another story.
        return answer <= point.count
    if point.idea in _BY_A_QUIET_SOWING and answer < len(_turn(shown, 0)):
        return False
    return answer <= len(shown)


def themes_of(point: Point, shown: Line) -> tuple[Theme, ...]:
    """The point's own theme comes first."""
    themes = [_THEMES[point.idea]] if point.idea in _THEMES else []
    if captured(sowings_of(shown, Side.SOUTH)) >= _WORTH_GIVING:
        themes.append(Theme.CAPTURE)
    if free := free_turns(_turn(shown, 0)):
        themes.append(Theme.CHAIN if free > 1 else Theme.FREE_TURN)
    return tuple(themes)


def _turn(line: Line, number: int) -> Line:
    """Turn 0 is South's, 1 the reply and 2 South's next. After the end there is an empty one."""
    return next(iter(turns_of(line)[number:]), [])


def _through(line: Line, number: int) -> Line:
    return list(chain.from_iterable(turns_of(line)[: number + 1]))


def _soon_captured(line: Line) -> int:
    return captured(_turn(line, 0)) + captured(_turn(line, 2))


def _stands_out(seeds: int, others: Sequence[Line]) -> bool:
    return seeds >= max(_WORTH_CAPTURING, 2 * max(map(_soon_captured, others)))


def _this_turn(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    if not (point := point_of_turn(turn := _turn(best, 0))):
        return
    if point.idea is Idea.CHAIN:
        is_the_cause = point.count >= 2 + max(free_turns(_turn(line, 0)) for line in others)
    else:
        is_the_cause = _stands_out(captured(turn) + turn[-1].swept_by(Side.SOUTH), others)
    if is_the_cause:
        yield point, turn


def _defence(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    if captured(_turn(best, 1)) or any(line[0].goes_again for line in others):
        return
    least = min(captured(_turn(line, 1)) for line in others)
    answer = _turn(best, 0)
    if least < max(_WORTH_CAPTURING, 2 * captured(answer)):
        return
    if (replies := possible_turns(answer[-1].after)) is None:
        return
    # Their best reply captures nothing, but another may.
    still_offered = captured(biggest_capture(replies))
    if still_offered < least:
        yield Point(Idea.DEFENCE, least, best[0].pit), answer
    else:
        yield Point(Idea.TRAP, still_offered, best[0].pit), answer


def _set_up(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    shown = _through(best, 2)
    seeds = captured(_turn(best, 2))
    if len(shown) <= _IN_SIGHT and captured(shown) == seeds and _stands_out(seeds, others):
        idea = Idea.LAP_SET_UP if is_a_lap(shown[-1]) else Idea.CAPTURE_SET_UP
        yield Point(idea, seeds, _turn(best, 0)[-1].pit), shown


def _sacrifice(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    given = captured(_turn(best, 1))
    regained = captured(_turn(best, 2))
    could_be_saved = any(_turn(line, 1) and not captured(_turn(line, 1)) for line in others)
    if given < _WORTH_GIVING or captured(_turn(best, 0)) or not could_be_saved:
        return
    # If another pit gets as much in return, only the final score sets the answer apart.
    score = best[-1].after.store(Side.SOUTH)
    if regained > given and len(shown := _through(best, 2)) <= _IN_SIGHT:
        if all(captured(_turn(line, 2)) < regained for line in others):
            yield Point(Idea.SACRIFICE_TO_CAPTURE, regained, given), shown
        else:
            yield Point(Idea.BEST_TRADE, score, given), shown
    kept = best[-1].swept_by(Side.SOUTH)
    starves = kept > given and len(best) <= _STARVED_WITHIN
    if starves and all(line[-1].swept_by(Side.SOUTH) < kept for line in others):
        yield Point(Idea.SACRIFICE_TO_STARVE, kept, given), best
    elif starves or len(best) <= _IN_SIGHT:
        yield Point(Idea.SACRIFICE_TO_END, score, given), best


def _starving(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    kept = best[-1].swept_by(Side.SOUTH)
    if len(best) > _STARVED_WITHIN or captured(best) > _WORTH_CAPTURING or kept < _WORTH_KEEPING:
        return
    feeds = all(
        sent_across(sowings_of(line, Side.SOUTH)) and line[-1].swept_by(Side.SOUTH) < kept
        for line in others
    )
    if feeds and not sent_across(sowings_of(best, Side.SOUTH)):
        yield Point(Idea.STARVE, kept), best


def _counting(best: Line, others: Sequence[Line]) -> Iterator[Found]:
    end = best[-1].after
    is_short = all(len(line) <= 2 * _IN_SIGHT for line in others) and len(best) <= _IN_SIGHT
    if is_short and end.margin(Side.SOUTH) <= _CLOSE and any(map(best[-1].swept_by, Side)):
        idea = Idea.OUTLAST if best[-1].swept_by(Side.SOUTH) else Idea.GO_OUT
        yield Point(idea, *map(end.store, Side)), best
