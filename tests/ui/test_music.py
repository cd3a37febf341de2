import math

import pytest

from companion.table.simulated.player import VirtualClock
from companion.ui.music import Music


class Listener:
    """Stands in for the deck and for the thread that tends it."""

    def __init__(self):
        self.clock = VirtualClock()
        self.music = Music(self, self.clock)
        self.track, self.volume, self.started, self.volumes = None, 0, [], []

    def start(self, track):
        self.started.append(track)
        self.track = None if track == "missing" else track
        return self.track is not None

    def set_volume(self, volume):
        self.volume = volume
        self.volumes.append(volume)

    def stop(self):
        assert self.volume < 0.1, "The music was cut off."
        self.track = None

    def wait(self, seconds):
        end = self.clock.now + seconds
        while (due := self.music.tend()) is not None and self.clock.now + due < end:
            self.clock.now += due
        self.clock.now = end

    def play(self, track, volume=1, seconds=5):
        self.music.play(track, volume)
        self.wait(seconds)

    def speak(self, seconds, then):
        self.music.duck(seconds)
        self.wait(then)

    @property
    def decibels(self):
        return 20 * math.log10(self.volume)


@pytest.fixture
def listener():
    listener = Listener()
    listener.play("day")
    return listener


def test_music_fades_in_and_then_needs_no_tending(listener):
    assert listener.volumes == sorted(listener.volumes)
    assert (listener.volumes[0], listener.volume) == (0, 1)
    assert len(listener.volumes) > 10
    assert listener.music.tend() is None


def test_a_new_volume_does_not_restart_the_track(listener):
    listener.play("day", 0.5)
    assert (listener.started, listener.volume) == (["day"], 0.5)


def test_one_track_fades_out_before_the_next_fades_in(listener):
    listener.play("night", seconds=0.4)
    assert listener.track == "day" and 0 < listener.volume < 0.6
    listener.wait(2)
    assert (listener.track, listener.volume) == ("night", 1)


def test_a_change_of_mind_during_the_fade_keeps_the_track(listener):
    for track in ("night", None, "day"):
        listener.play(track, seconds=0.2)
    listener.wait(2)
    assert (listener.started, listener.volume) == (["day"], 1)


def test_none_fades_out(listener):
    listener.play(None)
    assert listener.track is None and not listener.music.is_playing
    assert listener.music.tend() is None


def test_music_ducks_at_once_and_comes_back(listener):
    listener.speak(3, then=0.2)
    assert listener.decibels == pytest.approx(-11)
    listener.wait(5.5)
    assert listener.volume == 1


@pytest.mark.parametrize("gap", [0.25, 1.2])
def test_music_stays_down_between_sentences(listener, gap):
    listener.speak(2, then=0.2)
    listener.volumes.clear()
    listener.wait(1.8 + gap)
    listener.speak(2, then=2)
    assert len(set(listener.volumes)) == 1


def test_music_comes_back_early_when_speech_is_cut_off(listener):
    listener.speak(20, then=1)
    listener.music.speech_stopped()
    listener.wait(2.7)
    assert listener.volume == 1


def test_a_track_that_starts_during_speech_starts_ducked(listener):
    listener.speak(10, then=0.2)
    listener.volumes.clear()
    listener.play("night")
    assert listener.track == "night"
    assert max(listener.volumes) == listener.volume < 0.3


def test_speech_with_no_music_needs_no_tending():
    music = Listener().music
    music.duck(3)
    assert music.tend() is None


def test_a_missing_track_is_tried_once(listener):
    listener.play("missing")
    listener.speak(1, then=5)
    assert not listener.music.is_playing
    listener.play("night")
    assert listener.started == ["day", "missing", "night"]
