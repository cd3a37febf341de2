import wave

import numpy as np
import pytest

from assets.sounds.make_sounds import RATE, write_sounds
from companion.bundled import bundled
from tests.bench.sound_effects import (
    CALLS,
    DOUDOUS,
    load,
    loudness,
    peak,
    share_in_band,
    share_told_apart,
    spectrogram,
)

CHARACTERS = {
    **dict.fromkeys([*DOUDOUS, "dodo-hello", "dodo-oh", "chick"], -18),
    **dict.fromkeys(["keepsake", "gentle-warning"], -20),
    "yawn": -22,
    "crack": -24,
}
LOUDNESS = {
    **CHARACTERS,
    **dict.fromkeys(CALLS, -13),
    **dict.fromkeys(["yes", "chime", "gavel"], -18),
    "coin": -20,
    **dict.fromkeys(["no", "oops", "goodnight", "tile", "dice"], -22),
    "flip": -26,
    "click": -32,
}


def names_in(folder):
    return {path.stem for path in folder.glob("*.wav")}


def test_the_shipped_sounds_are_what_the_script_makes(tmp_path):
    write_sounds(tmp_path)
    assert names_in(tmp_path) == names_in(bundled("assets") / "sounds") == set(LOUDNESS)
    for name in LOUDNESS:
        with wave.open(str(tmp_path / f"{name}.wav")) as file:
            made = np.frombuffer(file.readframes(file.getnframes()), "<i2")
        # Another processor may round the last bit the other way.
        np.testing.assert_allclose(load(name) * 32768, made, rtol=0, atol=1, err_msg=name)


@pytest.mark.parametrize("name", LOUDNESS)
def test_a_sound_keeps_its_level_and_suits_a_small_speaker(name):
    sound = load(name)
    assert loudness(sound) == pytest.approx(LOUDNESS[name], abs=1)
    assert peak(sound) < -1.9
    assert share_in_band(sound) > 0.9
    assert sound[0] == sound[-1] == 0


def test_a_click_is_short():
    assert len(load("click")) / RATE < 0.06


@pytest.mark.parametrize("name", CHARACTERS)
def test_a_character_does_not_keep_the_voice_waiting(name):
    assert len(load(name)) / RATE <= 1.2


def test_the_twelve_doudous_are_told_apart_in_noise_as_loud_as_they_are():
    assert len(DOUDOUS) == 12
    assert share_told_apart([load(name) for name in DOUDOUS], 0, trials=2) > 0.9


def test_release_rises_fall_drops_and_warning_stays_level():
    def bands_climbed(name, seconds):
        strongest = spectrogram(load(name)[: round(seconds * RATE)]).argmax(axis=1)
        return strongest[-1] - strongest[0]

    assert bands_climbed("release", 0.55) >= 7
    assert bands_climbed("fall", 0.95) <= -7
    assert bands_climbed("warning", 0.6) == 0


def test_the_calls_are_told_apart_in_noise_louder_than_they_are():
    assert share_told_apart([load(name) for name in CALLS], -5, trials=4) == 1


def test_the_model_listener_does_confuse_sounds_that_are_alike():
    warning = load("warning")
    assert share_told_apart([warning, np.pad(warning, (200, 0))], -10, trials=10) < 0.8
