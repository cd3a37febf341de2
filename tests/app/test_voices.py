"""The table's own voice, from `say` to the samples that SDL hands to the device."""

# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "soundfile")

from contextlib import ExitStack
from itertools import pairwise

import numpy as np
import pytest

from companion.app.voices import voice_through
from companion.ui.voice.clips import clip_path
from companion.ui.voice.mastering import Take, save_clip
from tests.support.loudspeaker import plugged_in
from tests.support.programs import need_program

RATE = 22050
LOW, HIGH = 500, 2000


@pytest.fixture
def device(tmp_path):
    with plugged_in(tmp_path) as device, ExitStack() as cleanup:
        device.voice = voice_through(device.speaker, tmp_path, cleanup)
        yield device


def record(data, phrase, hertz, seconds, rate=RATE):
    tone = np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * hertz / rate)
    save_clip(clip_path(data / "voice", "en", phrase), Take([tone], rate), "a tone")


def pitch(samples):
    hertz = np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)
    return round(hertz / 250) * 250


def test_clips_of_any_rate_are_heard_in_turn_at_the_volume_asked(device, tmp_path):
    record(tmp_path, "Low", LOW, 0.1)
    record(tmp_path, "High", HIGH, 0.1, rate=16000)
    device.voice.say(["Low", "High"], 0.5)
    first, second = device.next_sound(), device.next_sound()
    assert (pitch(first), pitch(second)) == (LOW, HIGH)
    assert max(first) / 32768 == pytest.approx(0.11, abs=0.03)


def test_a_new_prompt_silences_a_long_one(device, tmp_path):
    record(tmp_path, "Long", LOW, 10)
    record(tmp_path, "Short", HIGH, 0.1)
    device.voice.say(["Long"], 1)
    next(block for block in device.blocks() if any(block))
    device.voice.say(["Short"], 1)
    pitches = (pitch(block) for block in device.blocks())
    next(pair for pair in pairwise(pitches) if pair == (HIGH, HIGH))
    assert len(device.next_sound()) < RATE


def test_espeak_stands_in_for_a_broken_clip(device, tmp_path, caplog):
    need_program("espeak-ng")
    record(tmp_path, "Hi", LOW, 0.1)
    clip_path(tmp_path / "voice", "en", "Hi").write_bytes(b"OggS and no more")
    device.voice.say(["Hi"], 1)
    assert max(device.next_sound()) > 5000
    assert "Cannot play a voice clip" in caplog.text
