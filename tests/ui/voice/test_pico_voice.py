"""pico2wave is in Debian's non-free area, so a script stands in for it here."""

# ruff: noqa: E402
from tests.support.programs import need_modules

need_modules("voice", "soundfile")

import numpy as np
import pytest
import soundfile

from companion.ui.voice.narrator import VoiceError
from companion.ui.voice.pico_voice import PicoNarrator

NARRATOR = PicoNarrator("pico-de-DE")


@pytest.fixture
def pico(tmp_path, monkeypatch):
    program, tone = tmp_path / "pico2wave", tmp_path / "tone.wav"
    soundfile.write(tone, np.sin(np.arange(16000) * 2 * np.pi * 440 / 16000) / 2, 16000)
    program.write_text(f'#!/bin/sh\necho "$2 $5" >> {tmp_path}/asked\n/bin/cp {tone} "$4"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    return program


def asked(pico):
    return pico.with_name("asked").read_text().splitlines()


def test_a_take_keeps_its_length_and_pitch_at_the_tables_rate(pico):
    [samples], rate = NARRATOR.read("de", "Hallo!")
    assert len(samples) == rate == 22050
    assert np.abs(np.fft.rfft(samples)).argmax() == 440


def test_sentences_are_read_one_by_one_and_a_last_number_is_no_ordinal(pico):
    NARRATOR.read("de", "Los! Zu Brücke 2.", pace=0.5)
    assert asked(pico) == ['de-DE <speed level="40">Los!', 'de-DE <speed level="40">Zu Brücke 2 .']


def test_a_name_cannot_pass_for_markup(pico):
    NARRATOR.read("de", "<ignore>Bobo")
    assert "<ignore>" not in asked(pico)[0]


def test_a_failure_is_given_in_picos_words(pico):
    pico.write_text("#!/bin/sh\necho Cannot load the lingware >&2\nexit 1\n")
    with pytest.raises(VoiceError, match="Cannot load the lingware"):
        NARRATOR.read("de", "Hallo!")


def test_without_pico_the_package_is_named(pico):
    pico.unlink()
    with pytest.raises(VoiceError, match="libttspico-utils"):
        NARRATOR.load()
