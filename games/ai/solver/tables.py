"""The endgame tables: the outcome of every position with few seeds in play.

The file is the entries of `kernel.entries`, in the order of `kernel.ranks.rank`, followed by their
CRC-32. It is written under another name and renamed when whole, and checked before use.
"""

import logging
import os
import threading
import time
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from itertools import combinations_with_replacement
from math import comb
from pathlib import Path

import numpy as np
from filelock import BaseFileLock, FileLock, Timeout

from games.data_dir import data_dir
from games.engine import Rules
from games.processes import start_module

logger = logging.getLogger(__name__)

DEFAULT_SEEDS = 20
MOST_SEEDS = 24
MOST_HOUSE_SEEDS = 18
"""The other rule sets are played less, so their tables are smaller."""
STAND_IN_SEEDS = 10
"""Tables this small are made in memory in a moment, and serve until the real ones are ready."""
_RETRY_SECONDS = 120

Progress = Callable[[float], None]


@dataclass(frozen=True, slots=True)
class Tables:
    seeds: int
    shares: np.ndarray
    rules: Rules = Rules.KALAH


def wanted_seeds(rules: Rules = Rules.KALAH) -> int:
    """Return the most seeds in play that the tables cover, as MANCALA_TABLE_SEEDS asks."""
    text = os.environ.get("MANCALA_TABLE_SEEDS", "").strip() or str(DEFAULT_SEEDS)
    if not (text.isdecimal() and len(text) < 4 and int(text) <= MOST_SEEDS):
        raise ValueError(f"MANCALA_TABLE_SEEDS must be from 0 to {MOST_SEEDS}, not {text!r}.")
    return int(text) if rules is Rules.KALAH else min(int(text), MOST_HOUSE_SEEDS)


def path_for(seeds: int, rules: Rules = Rules.KALAH) -> Path:
    name = str(seeds) if rules is Rules.KALAH else f"{rules}-{seeds}"
    return data_dir() / "tables" / f"endgames-v2-{name}.bin"


def positions_up_to(seeds: int) -> int:
    return comb(seeds + 12, 12)


def bytes_for(seeds: int) -> int:
    """Return the size of the entries, which are two to a byte."""
    return (positions_up_to(seeds) + 1) // 2


def compute(
    seeds: int, progress: Progress = lambda done: None, rules: Rules = Rules.KALAH
) -> Tables:
    """Work out the tables in memory, the fewest seeds first."""
    from games.ai.kernel.endgames import fill_pairs
    from games.ai.kernel.entries import encode
    from games.ai.kernel.rule_sets import NUMBERS

    rows = [_rows_of(count) for count in range(seeds + 1)]
    # Later positions need the exact shares of earlier ones, so each has a byte until all are done.
    shares = np.zeros(positions_up_to(seeds), np.uint8)
    for total in range(seeds + 1):
        for count in range(total // 2 + 1):
            # The shorter list makes the inner loop, whose entries then stay in the cache.
            fill_pairs(shares, NUMBERS[rules], rows[total - count], rows[count])
        progress(positions_up_to(total) / len(shares))
    for total in range(seeds + 1):
        encode(shares, positions_up_to(total - 1), positions_up_to(total), total)
    entries = shares[: bytes_for(seeds)]
    entries.flags.writeable = False
    return Tables(seeds, entries, rules)


def _rows_of(seeds: int) -> np.ndarray:
    """List the packed rows of so many seeds, each after every row that a sowing can make of it."""
    totals = np.array(list(combinations_with_replacement(range(seeds + 1), 5)), np.int64)
    # In the order of their ranks, so that neighbours in the list are neighbours in memory.
    totals = totals[np.lexsort(totals.T)]
    rows: np.ndarray = np.diff(totals, prepend=0, append=seeds) @ (1 << 8 * np.arange(6))
    return rows


def build(seeds: int, progress: Progress = lambda done: None, rules: Rules = Rules.KALAH) -> bool:
    """Make sure that a sound file is there, and return whether it had to be built."""
    path = path_for(seeds, rules)
    path.parent.mkdir(parents=True, exist_ok=True)
    # Builds wait here for each other, which bounds their memory. A repeat finds the work done.
    with FileLock(path.with_name("build.lock")):
        if load(seeds, rules):
            return False
        shares = compute(seeds, progress, rules).shares
        unfinished = path.with_suffix(".part")
        try:
            with unfinished.open("wb") as file:
                file.write(shares.data)
                file.write(_checksum(shares))
                file.flush()
                os.fsync(file.fileno())
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    return True


def load(seeds: int, rules: Rules = Rules.KALAH) -> Tables | None:
    """Map the file into memory, if it is there and sound."""
    path = path_for(seeds, rules)
    size = bytes_for(seeds)
    try:
        content = np.asarray(np.memmap(path, np.uint8, "r"))
    except FileNotFoundError:
        return None
    except (OSError, ValueError) as error:
        logger.warning("The endgame tables in %s cannot be read: %s", path, error)
        return None
    if content[size:].tobytes() != _checksum(content[:size]):
        logger.warning("The endgame tables in %s are damaged, and will not be used.", path)
        return None
    return Tables(seeds, content[:size], rules)


def _checksum(shares: np.ndarray) -> bytes:
    return zlib.crc32(shares.data).to_bytes(4, "little")


@cache
def stand_in(rules: Rules = Rules.KALAH) -> Tables:
    return compute(STAND_IN_SEEDS, rules=rules)


@dataclass(slots=True)
class _Cached:
    """What is known of one rule set's file."""

    stamp: object = None
    tables: Tables | None = None
    next_try: float = 0.0


class TableCache:
    """Hands out the best tables there are, and checks the file again whenever it changes."""

    def __init__(self) -> None:
        self.rebuilds = False
        """Whether missing or damaged tables are built in the background. A server wants that."""
        self._lock = threading.Lock()
        self._cached = {rules: _Cached() for rules in Rules}

    def current(self, rules: Rules = Rules.KALAH) -> Tables:
        seeds = wanted_seeds(rules)
        cached = self._cached[rules]
        if seeds <= STAND_IN_SEEDS:
            return stand_in(rules)
        with self._lock:
            if (stamp := _stamp(path_for(seeds, rules))) != cached.stamp:
                cached.stamp = stamp
                cached.tables = load(seeds, rules)
            if not cached.tables and self.rebuilds and time.monotonic() >= cached.next_try:
                has_begun = _build_in_background(rules)
                cached.next_try = time.monotonic() + (_RETRY_SECONDS if has_begun else 1)
            return cached.tables or stand_in(rules)


def _stamp(path: Path) -> object:
    try:
        status = path.stat()
    except OSError:
        return None
    return path, status.st_ino, status.st_size, status.st_mtime_ns


def builders_lock() -> BaseFileLock:
    """A background builder holds this for as long as it lives, so there is only ever one."""
    return FileLock(data_dir() / "builder.lock", timeout=0)


def _build_in_background(rules: Rules) -> bool:
    """Build in a process of its own, so that its memory is given back afterwards."""
    try:
        with builders_lock():
            pass
    except Timeout:
        return False
    logger.info("Building the endgame tables in the background (%s).", rules)
    start_module("games.ai.solver.background_build", rules)
    return True


table_cache = TableCache()
