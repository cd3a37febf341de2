import pygame
import pytest

from companion.bundled import bundled
from companion.ui import speaker as speaker_module
from tests.bench.sound_effects import load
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


def test_an_unplugged_device_raises_nothing(device):
    pygame.display.init()
    device.unplug()
    while (event := pygame.event.wait(30_000)).type != pygame.AUDIODEVICEREMOVED:
        assert event.type != pygame.NOEVENT
    device.speaker.play("party", 1)
    device.speaker.hum(440)
    assert device.speaker.speak((SOUNDS / "no.wav").read_bytes(), 1)
    device.speaker.hush()


def test_a_mixer_that_has_shut_down_raises_nothing(device, caplog):
    device.speaker.play("click", 1)
    pygame.mixer.quit()
    device.speaker.play("click", 1)
    device.speaker.hum(440)
    device.speaker.hush()
    assert device.speaker.speak((SOUNDS / "no.wav").read_bytes(), 1) is None
    assert "Cannot play the sound click" in caplog.text
