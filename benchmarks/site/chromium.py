"""How the benchmarks start Chromium."""

import shutil
from typing import Any

OPTIONS: dict[str, Any] = {
    "executable_path": shutil.which("chromium-headless-shell") or shutil.which("chromium"),
    "args": ["--disable-background-networking", "--disable-component-update", "--disable-gpu"],
}
