"""Finding Chromium. Run as a module, it installs Playwright's if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

MISSING = "There is no Chromium. Install it, or set CHROMIUM to its path."
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
WHOLE = ["chromium", "chromium-browser", "google-chrome"]
# The headless shell is the same engine without a window's parts, and opens pages far sooner.
ANY = ["chromium-headless-shell", *WHOLE]


def find(playwright, usual=ANY):
    names = [os.environ.get("CHROMIUM", ""), *usual]
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, names)), own if Path(own).exists() else None)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find(playwright):
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
