"""Race every pair of actions that can touch one player or game, and check the data after each.

It runs on SQLite, or on the empty PostgreSQL database that DATABASE_URL names.
"""

import argparse
import gc
import logging
import os
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import django
from django.core.management import call_command
from django.db import connection

from games.data_dir import data_dir


def _set_up_django(folder: Path) -> None:
    (folder / "tables").symlink_to(data_dir() / "tables")
    os.environ.setdefault("NUMBA_CACHE_DIR", str(data_dir() / "compiled"))
    os.environ.update(
        DJANGO_SETTINGS_MODULE="mancala_site.settings",
        MANCALA_DATA_DIR=str(folder),
        MANCALA_LIMIT_FACTOR="1000",
        MANCALA_SEARCH_WORKERS="0",
    )
    django.setup()
    logging.disable(logging.WARNING)
    if connection.introspection.table_names():
        sys.exit("Each race empties the database, so DATABASE_URL must name an empty one.")
    call_command("migrate", verbosity=0)


def _run(times: int, seed: int, only: str) -> bool:
    # These import models, which needs Django set up.
    from tests.strain.racing.actions import ACTIONS, all_pairs, why_left_out
    from tests.strain.racing.track import race

    named = [pair for pair in all_pairs() if only in f"{pair[0]} with {pair[1]}"]
    pairs = [pair for pair in named if not why_left_out(*pair)]
    print(f"{connection.vendor}: {len(ACTIONS)} actions, {len(pairs)} pairs, {times} times each")
    for reason, count in Counter(filter(None, (why_left_out(*pair) for pair in named))).items():
        print(f"{count:,} pairs are left out, as {reason}", flush=True)
    gc.freeze()  # As `serve` does.
    gc.set_threshold(20_000)
    results = race(pairs, times, seed)
    print(f"{results.races:,} races, in {results.orders:,} different orders of queries")
    print("statuses:", ", ".join(f"{s}: {n:,}" for s, n in sorted(results.statuses.items())))
    print(f"{results.faults.total()} faults")
    for fault, count in results.faults.items():
        print(f"{count} times, {fault}")
    return bool(results.faults)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--only", default="", help="the pairs with these words in their name")
    with TemporaryDirectory() as scratch:
        asked = parser.parse_args()
        _set_up_django(Path(scratch))
        sys.exit(_run(asked.times, asked.seed, asked.only))
