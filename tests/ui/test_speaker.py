import numpy as np
import pygame
import pytest

from companion.bundled import bundled
from companion.table.simulated.player import VirtualClock
from companion.ui import speaker as speaker_module
from tests.bench.music import decoded, start_of, track_file
from tests.bench.sound_effects import RATE, load
from tests.support.loudspeaker import plugged_in

SOUNDS = bundled("assets") / "sounds"


@pytest.fixture
def device(tmp_path):
    with plugged_in(tmp_path) as device:
        yield device


@pytest.mark.parametrize("volume", [1, 0.25])
def test_an_effect_reaches_the_device_at_the_volume_asked(device, volume):
    device.speaker.play("click", volume)
    assert max(device.next_sound()) / 32768 == pytest.approx(load("click").max() * volume, rel=0.02)


def test_of_a_heap_of_effects_the_last_two_ring_on(device):
    for sound in ("goodnight", "party", "click", "no"):
        device.speaker.play(sound, 1)
    assert len(device.next_sound()) / RATE == pytest.approx(len(load("no")) / RATE, abs=0.4)


def test_one_effect_rings_on_under_the_next(device):
    for sound in ("no", "click"):
        device.speaker.play(sound, 1)
    assert len(device.next_sound()) > 0.9 * len(load("no"))


def test_every_shipped_effect_plays(device, caplog):
    for path in SOUNDS.glob("*.wav"):
        device.speaker.play(path.stem, 1)
    assert device.speaker.seconds_of_effects_left() > 0
    assert not caplog.records


@pytest.mark.parametrize("content", [None, b"", b"not a sound", b"RIFF\x24\x00\x00\x00WAVEfmt "])
def test_a_missing_or_broken_effect_is_logged_and_the_next_plays(
    device, tmp_path, monkeypatch, caplog, content
):
    (tmp_path / "sounds").mkdir()
    if content is not None:
        (tmp_path / "sounds" / "party.wav").write_bytes(content)
    with monkeypatch.context() as patch:
        patch.setattr(speaker_module, "bundled", lambda folder: tmp_path)
        device.speaker.play("party", 1)
    assert "Cannot play the sound party" in caplog.text
    device.speaker.play("click", 1)
    assert device.next_sound()


@pytest.mark.parametrize(("is_speaking", "gain"), [(False, 0.5), (True, 0.14)])
def test_music_reaches_the_device_and_is_quieter_under_speech(device, is_speaking, gain):
    clock = VirtualClock()
    speaker = speaker_module.MixerSpeaker(clock)
    speaker.play_music("dodo-busy", 0.5)
    if is_speaking:
        speaker.speak((SOUNDS / "no.wav").read_bytes(), 0)
    for _ in range(2):
        speaker.tend_music()
        clock.now += 1
    heard = []
    for block in device.blocks():
        heard += block if any(block) else []
        if len(heard) > RATE / 2:
            break
    heard, loop = np.array(heard) / 32768, decoded(track_file("dodo-busy"))
    written = loop[start_of(heard, loop[: 3 * RATE]) :][: len(heard)]
    assert heard.std() / written.std() == pytest.approx(gain, rel=0.05)


@pytest.mark.parametrize("content", [None, b"", b"OggS but not music"])
def test_missing_or_broken_music_is_logged_and_effects_go_on(
    device, tmp_path, monkeypatch, caplog, content
):
    (tmp_path / "music").mkdir()
    if content is not None:
        (tmp_path / "music" / "dodo-easy.ogg").write_bytes(content)
    with monkeypatch.context() as patch:
        patch.setattr(speaker_module, "bundled", lambda folder: tmp_path)
        device.speaker.play_music("dodo-easy", 1)
        assert device.speaker.tend_music() is None
    assert "Cannot play the music dodo-easy" in caplog.text
    assert not device.speaker.has_music
    device.speaker.play("click", 1)
    assert device.next_sound()


def test_an_unplugged_device_raises_nothing(device):
    pygame.display.init()
    device.unplug()
    while (event := pygame.event.wait(30_000)).type != pygame.AUDIODEVICEREMOVED:
        assert event.type != pygame.NOEVENT
    device.speaker.play("party", 1)
    device.speaker.hum(440)
    device.speaker.play_music("dodo-easy", 1)
    assert device.speaker.tend_music()
    assert device.speaker.speak((SOUNDS / "no.wav").read_bytes(), 1)
    device.speaker.hush()


def test_a_mixer_that_has_shut_down_raises_nothing(device, caplog):
    device.speaker.play("click", 1)
    pygame.mixer.quit()
    device.speaker.play("click", 1)
    device.speaker.hum(440)
    device.speaker.hush()
    device.speaker.play_music("dodo-easy", 1)
    assert device.speaker.tend_music() is None
    assert device.speaker.speak((SOUNDS / "no.wav").read_bytes(), 1) is None
    assert "Cannot play the sound click" in caplog.text
