"""The process in which a server builds its endgame tables, giving way to everything else."""

import os

from . import tables

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(15)
    try:
        if tables.build(tables.wanted_seeds()):
            print("The endgame tables are ready.", flush=True)
    except OSError as error:
        print(
            f"The endgame tables could not be saved, and will be built again: {error}", flush=True
        )
    except KeyboardInterrupt:
        pass  # The server is being stopped, and will build them at its next start.
