"""Render every sound to a WAV file in the folder that is given, and print its level."""

import sys
import wave
from pathlib import Path

import numpy as np
from playwright.sync_api import sync_playwright

from tests.browser.sounds import RATE, brightness, peak_decibels, rendered
from tests.support.server import fresh_site

from . import chromium


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with fresh_site() as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium.OPTIONS)
        sounds = rendered(browser.new_page(base_url=server.url))
    for name, samples in sounds.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes((samples.clip(-1, 1) * 32767).astype("<i2").tobytes())
        print(
            f"{name}: peak {peak_decibels(samples):.1f} dB, centre {brightness(samples):.0f} Hz,"
            f" {np.count_nonzero(np.abs(samples) >= 1)} samples clipped"
        )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
