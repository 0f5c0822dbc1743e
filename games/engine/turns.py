"""A line is any run of sowings. A turn is one side's sowings in a row."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, islice

from .board import Side
from .notation import format_pits, letter_of
from .position import Position
from .sowing import Sowing

_MOST_TURNS_TRIED = 2000

Line = Sequence[Sowing]


def replay(start: Position, pits: Iterable[int | str]) -> list[Sowing]:
    """Sow each pit in turn. They may be given as numbers, or as a text of digits."""
    sowings: list[Sowing] = []
    position = start.in_a_game()
    for pit in pits:
        sowings.append(position.sow(int(pit)))
        position = sowings[-1].after
    return sowings


def as_text(start: Position, line: Line) -> str:
    """Write a game for copying: its rules, its start and its pits, as its players do."""
    if start.rule_set.has_own_notation:
        pits = "".join(letter_of(sowing.side, sowing.pit) for sowing in line)
    else:
        pits = format_pits(sowing.pit for sowing in line)
    return f"{start.as_text} {pits}".strip()


def sowings_of(line: Line, side: Side) -> list[Sowing]:
    return [sowing for sowing in line if sowing.side is side]


def turns_of(line: Line) -> list[Line]:
    return [list(turn) for _, turn in groupby(line, key=lambda sowing: sowing.side)]


def _turns_from(first: Sowing) -> Iterator[Line]:
    if not first.goes_again:
        yield [first]
        return
    for pit in first.after.legal_pits():
        yield from ([first, *rest] for rest in _turns_from(first.after.sow(pit)))


def ways_to_finish(*firsts: Sowing) -> list[Line] | None:
    """List every turn that these sowings begin, or give up if there are thousands."""
    every = (turn for first in firsts for turn in _turns_from(first))
    turns = list(islice(every, _MOST_TURNS_TRIED + 1))
    return turns if len(turns) <= _MOST_TURNS_TRIED else None


def possible_sowings(position: Position) -> list[Line]:
    """List each sowing as a line of its own, for whoever looks no further."""
    return [[position.sow(pit)] for pit in position.legal_pits()]


def possible_turns(position: Position) -> list[Line] | None:
    return ways_to_finish(*map(position.sow, position.legal_pits()))


def captured(line: Line) -> int:
    return sum(sowing.captured for sowing in line)


def biggest_capture(lines: Iterable[Line]) -> Line:
    """Return the first of these lines that captures the most, or an empty one if none captures."""
    return max(filter(captured, lines), key=captured, default=())


def free_turns(line: Line) -> int:
    return sum(sowing.goes_again for sowing in line)


def sent_across(line: Line) -> int:
    """Count the seeds dropped in the other side's row, less those that a relay took from it."""
    sent = 0
    for sowing in line:
        row = sowing.side.other.row
        sent += sum(hole in row for hole in sowing.path)
        sent -= sum(lift.seeds for lift in sowing.lifts if lift.hole in row)
    return max(sent, 0)
