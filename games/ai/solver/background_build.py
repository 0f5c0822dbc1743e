"""The process in which a server builds its endgame tables, giving way to everything else."""

import os
import sys

from filelock import Timeout

from games.engine import Rules
from games.processes import end_with_parent

from . import tables

if __name__ == "__main__":
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(15)
    rules = Rules(sys.argv[1])
    try:
        with tables.builders_lock().acquire(timeout=0.2):
            if tables.build(tables.wanted_seeds(rules), rules=rules):
                print(f"The endgame tables are ready ({rules}).", flush=True)
    except Timeout:
        pass  # Another process started a builder at the same moment.
    except OSError as error:
        print(
            f"The endgame tables could not be saved, and will be built again: {error}", flush=True
        )
