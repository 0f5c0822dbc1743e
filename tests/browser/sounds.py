"""The site's sounds, rendered to samples."""

import json
from pathlib import Path

import numpy as np
from playwright.sync_api import Page

RATE = 44_100
_SEEDED = """() => {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
}"""


def rendered(page: Page) -> dict[str, np.ndarray]:
    page.goto("/help/")
    page.evaluate(_SEEDED)
    found = json.loads(page.evaluate(Path(__file__).with_name("sound_levels.js").read_text()))
    return {name: np.array(samples) for name, samples in found.items()}


def peak_decibels(samples: np.ndarray) -> float:
    return float(20 * np.log10(np.abs(samples).max()))


def brightness(samples: np.ndarray) -> float:
    """Return the pitch in Hz at the centre of a sound's energy."""
    energy = np.abs(np.fft.rfft(samples)) ** 2
    return float(np.average(np.fft.rfftfreq(len(samples), 1 / RATE), weights=energy))
