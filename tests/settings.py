"""The real settings, with a throwaway data folder, small tables and a fixed clock."""

import atexit
import os
import shutil
import tempfile

from games.data_dir import PROJECT_ROOT
from tests import clock

clock.start()
_folder = tempfile.mkdtemp(prefix="mancala-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("MANCALA_")]:
    del os.environ[_name]
os.environ |= {"MANCALA_DATA_DIR": _folder, "MANCALA_TABLE_SEEDS": "10"}
os.environ["MANCALA_SEARCH_WORKERS"] = "1"  # For each server that a test starts.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each would compile our source again.
os.environ.setdefault("NUMBA_CACHE_DIR", str(PROJECT_ROOT / ".data" / "compiled"))

from mancala_site.settings import *  # noqa: E402, F403
from mancala_site.settings import DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # SQLite's in-memory database fails under threads.
    DATABASES["default"]["TEST"] = {"NAME": f"{_folder}/test.sqlite3"}
SEARCH_WORKERS = 0  # `tests.support.workers` stands in for them.
WHITENOISE_AUTOREFRESH = True  # Otherwise every test client would scan the static files.
