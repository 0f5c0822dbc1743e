"""The process in which a server builds its endgame tables, giving way to everything else."""

import os
import sys

from games.engine import Rules
from games.processes import end_with_parent

from . import tables

if __name__ == "__main__":
    end_with_parent()
    if hasattr(os, "nice"):
        os.nice(15)
    rules = Rules(sys.argv[1]) if sys.argv[1:] else Rules.KALAH
    try:
        if tables.build(tables.wanted_seeds(rules), rules=rules):
            print(f"The endgame tables are ready ({rules}).", flush=True)
    except OSError as error:
        print(
            f"The endgame tables could not be saved, and will be built again: {error}", flush=True
        )
    except KeyboardInterrupt:
        pass  # The server is being stopped, and will build them at its next start.
