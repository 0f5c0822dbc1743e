import pytest

from tests.browser.sounds import brightness, peak_decibels, rendered

pytestmark = pytest.mark.browser


def test_every_sound_can_be_heard_none_clips_and_a_stone_brightens_as_its_pit_fills(page):
    sounds = rendered(page)
    for name, samples in sounds.items():
        assert -18 < peak_decibels(samples) < -1, name
        assert abs(samples[-100:]).max() < 0.001, name
    pitches = [brightness(sounds[f"stone on {lying}"]) for lying in (0, 1, 4, 12)]
    assert pitches == sorted(pitches)
    assert pitches[-1] > 3 * pitches[0]
