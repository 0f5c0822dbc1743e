"""Building the opening book, and checking it."""

from collections.abc import Iterator
from pathlib import Path

from games.ai.levels.perfect import trickiest
from games.engine import Position

from . import book
from .packing import share_for_value
from .reach import REACH
from .searcher import Searcher

EVERY_PIT_FOR = 3
"""The book has every position up to this many sowings from the start."""


def solve_entry(searcher: Searcher, position: Position) -> book.Entry:
    value, best = searcher.best_pits(position)
    preferred = trickiest(searcher, position, value, best)
    return book.Entry(share_for_value(position, value), tuple(best), tuple(preferred))


def needed(entries: dict[book.Key, book.Entry], seeds: int) -> Iterator[Position]:
    """Walk the positions that the book must hold. Add each to `entries` before the next."""
    start = Position.start(seeds)
    if seeds >= book.FIRST_TURN_SEEDS:
        yield from _first_turn(entries, start)
        return
    layers = [[start]]
    for _ in range(EVERY_PIT_FOR):
        layers.append([p.sow(pit).after for p in layers[-1] for pit in p.legal_pits()])
    # The deepest come first, so that the hash helps with those above them.
    for layer in reversed(layers):
        yield from layer

    waiting = [(start, start.to_move), (start, start.to_move.other)]
    while waiting:
        position, perfect = waiting.pop()
        if position.seeds_in_play <= REACH[position.rules].perfect:
            continue
        pits = position.legal_pits()
        if position.to_move is perfect:
            yield position
            pits = list(entries[book.key_of(position)].preferred)
        waiting += [(position.sow(pit).after, perfect) for pit in pits]


def _first_turn(entries: dict[book.Key, book.Entry], position: Position) -> Iterator[Position]:
    yield position
    for sowing in map(position.sow, entries[book.key_of(position)].preferred):
        if sowing.goes_again:
            yield from _first_turn(entries, sowing.after)


def build(path: Path, searcher: Searcher, seeds: tuple[int, ...] = book.SEEDS) -> Iterator[int]:
    """Add what the file lacks, a line at a time, yielding its size. It may be stopped at will."""
    entries = book.read(path) if path.exists() else {}
    _write(path, entries)
    with path.open("a", buffering=1) as file:
        for position in (position for count in seeds for position in needed(entries, count)):
            if (key := book.key_of(position)) not in entries:
                entries[key] = solve_entry(searcher, position)
                file.write(book.format_line(key, entries[key]))
                yield len(entries)
    _write(path, entries)


def _write(path: Path, entries: dict[book.Key, book.Entry]) -> None:
    lines = (book.format_line(key, entries[key]) for key in sorted(entries))
    unfinished = path.with_suffix(".part")
    unfinished.write_text(book.HEADER + "".join(lines))
    unfinished.replace(path)
