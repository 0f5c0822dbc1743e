"""The opening book: exact results for positions with too many seeds to solve while someone waits.

`data/book.tsv` has a line a position: the mover's row, the opponent's row, the seeds in play that
the mover stores under best play, every best pit, and those of them that Perfect prefers.
It is for the Classic rules alone.
"""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from games.engine import Position, Rules, format_pits, parse_pits

BOOK_FILE = Path(__file__).parent / "data" / "book.tsv"
SEEDS = (3, 4)
FIRST_TURN_SEEDS = 5
"""A position with so many seeds a pit takes minutes, so the book has only the first turn."""
HEADER = "mover\topponent\tshare\tbest\tpreferred\n"

Key = tuple[tuple[int, ...], tuple[int, ...]]


@dataclass(frozen=True, slots=True)
class Entry:
    share: int
    best: tuple[int, ...]
    preferred: tuple[int, ...]


def key_of(position: Position) -> Key:
    return position.row(position.to_move), position.row(position.to_move.other)


def position_of(key: Key, rules: Rules = Rules.KALAH) -> Position:
    return Position((*key[0], 0, *key[1], 0), rules=rules)


def format_line(key: Key, entry: Entry) -> str:
    rows = (",".join(map(str, row)) for row in key)
    pits = map(format_pits, (entry.best, entry.preferred))
    return "\t".join((*rows, str(entry.share), *pits)) + "\n"


def read(path: Path) -> dict[Key, Entry]:
    """Read a book. A last line without its end was cut off mid-write, and is left out."""
    entries = {}
    for line in path.read_text().split("\n")[1:-1]:
        mover, opponent, share, best, preferred = line.split("\t")
        key = tuple(map(int, mover.split(","))), tuple(map(int, opponent.split(",")))
        entries[key] = Entry(int(share), parse_pits(best), parse_pits(preferred))
    return entries


@cache
def entries() -> dict[Key, Entry]:
    return read(BOOK_FILE)


def covers(start: Position) -> bool:
    """Say whether the book has every opening position that Perfect can meet from this start."""
    even_starts = (Position.start(seeds) for seeds in SEEDS)
    return start.rules is Rules.KALAH and key_of(start) in map(key_of, even_starts)


def look_up(position: Position) -> Entry | None:
    return entries().get(key_of(position)) if position.rules is Rules.KALAH else None
