"""The most that could still be stored against the daily's opponent, at each of a player's moves."""

from collections.abc import Callable, Iterator, Sequence

from games.ai.levels.daily_opponent import Best, reply
from games.engine import Position, Side, Sowing


def stops_of(start: Position, sowings: Sequence[Sowing], version: int) -> list[Position]:
    """Return the position before each of the player's sowings, and the one that they face next."""
    last = sowings[-1].after if sowings else start
    while _is_computers(last):
        last = last.sow(reply(last, version)).after
    return [*(sowing.before for sowing in sowings if sowing.side is Side.SOUTH), last]


def bests_at(
    stops: Sequence[Position], find: Callable[[Position], Best | None]
) -> Iterator[Best | None]:
    """Yield each stop's best. `find` is not asked while the player keeps to a line that it gave."""
    foreseen: dict[Position, Best] = {}
    for position in stops:
        if position.is_over:
            yield Best(position.store(Side.SOUTH), ())
        else:
            best = foreseen.get(position) or find(position)
            foreseen = _next_on_the_line(position, best) if best else {}
            yield best


def _next_on_the_line(position: Position, best: Best) -> dict[Position, Best]:
    position = position.sow(best.line[0]).after
    line = best.line[1:]
    while _is_computers(position):
        position = position.sow(line[0]).after
        line = line[1:]
    return {position: Best(best.score, line)}


def _is_computers(position: Position) -> bool:
    return position.to_move is Side.NORTH and not position.is_over
