"""Where everything that the site writes is kept. Free of Django, as the search needs it too."""

import os
from pathlib import Path

from platformdirs import user_data_path

PROJECT_ROOT = Path(__file__).resolve().parent.parent
IN_CHECKOUT = (PROJECT_ROOT / "manage.py").exists() and (PROJECT_ROOT / "templates").is_dir()


def data_dir() -> Path:
    """Return MANCALA_DATA_DIR, else `.data` in a checkout, else the user's data folder."""
    if chosen := os.environ.get("MANCALA_DATA_DIR", "").strip():
        return Path(chosen).expanduser().resolve()
    return PROJECT_ROOT / ".data" if IN_CHECKOUT else user_data_path("mancala")
