"""Sound through pygame's mixer. What cannot be played is logged, and play goes on in silence."""

import io
import logging
import time
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

import pygame

from companion.bundled import bundled
from companion.ui.music import Music

log = logging.getLogger(__name__)

RATE = 22050
# Effects take whichever of the other channels is free.
_RESERVED = _HUM, _SPEECH = 0, 1
_GIVE_WAY_MILLISECONDS = 120


class Speaker(Protocol):
    @property
    def works(self) -> bool: ...

    def play(self, sound: str, volume: float) -> None:
        """Starts assets/sounds/SOUND.wav and returns at once."""

    def play_music(self, track: str | None, volume: float) -> None:
        """Loops assets/music/TRACK.ogg, or fades out given None, and returns at once."""


class MixerSpeaker:
    """Plays on the device that `sound_device.open_mixer` has opened."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._effects_end = 0.0
        self._ringing: list[pygame.mixer.Channel] = []
        self._music = Music(_Deck(), clock)
        pygame.mixer.set_reserved(len(_RESERVED))

    @property
    def has_music(self) -> bool:
        return self._music.is_playing

    def play_music(self, track: str | None, volume: float) -> None:
        self._music.play(track, volume)

    def tend_music(self) -> float | None:
        """Starts, fades and ducks the music. Returns the seconds until it must be called again."""
        return self._music.tend()

    def play(self, sound: str, volume: float) -> None:
        with _forgiving(f"the sound {sound}"):
            effect = _effect(sound)
            effect.set_volume(volume)
            self._make_room()
            if channel := effect.play():
                self._ringing.append(channel)
            self._effects_end = max(self._effects_end, time.monotonic() + effect.get_length())

    def seconds_of_effects_left(self) -> float:
        return max(0.0, self._effects_end - time.monotonic())

    def speak(self, recording: bytes, volume: float) -> float | None:
        """Starts an Ogg or WAV recording. Gives its seconds, or None if it cannot be played."""
        with _forgiving("a voice clip"):
            speech = pygame.mixer.Sound(file=io.BytesIO(recording))
            speech.set_volume(volume)
            pygame.mixer.Channel(_SPEECH).play(speech)
            self._music.duck(speech.get_length())
            return speech.get_length()
        return None

    def hush(self) -> None:
        self._music.speech_stopped()
        with _forgiving("a voice clip"):
            pygame.mixer.Channel(_SPEECH).stop()

    def hum(self, hertz: float | None) -> None:
        """Stands in for the buzzer on a laptop."""
        with _forgiving("the buzzer's tone"):
            if hertz:
                pygame.mixer.Channel(_HUM).play(_square_wave(round(RATE / hertz / 2)), loops=-1)
            else:
                pygame.mixer.Channel(_HUM).stop()

    def close(self) -> None:
        _effect.cache_clear()
        _square_wave.cache_clear()
        pygame.mixer.quit()

    def _make_room(self) -> None:
        """Lets one effect ring on under the next. A heap of them would clip, and drown speech."""
        ringing = [channel for channel in self._ringing if channel.get_busy()]
        for channel in ringing[:-1]:
            channel.fadeout(_GIVE_WAY_MILLISECONDS)
        self._ringing = ringing[-1:]


class _Deck:
    """Streams from the file, so a track takes little memory and no time to load."""

    def start(self, track: str) -> bool:
        with _forgiving(f"the music {track}"):
            pygame.mixer.music.load(str(bundled("assets") / "music" / f"{track}.ogg"))
            pygame.mixer.music.set_volume(0)
            pygame.mixer.music.play(loops=-1)
            return True
        return False

    def set_volume(self, volume: float) -> None:
        with _forgiving("the music"):
            pygame.mixer.music.set_volume(volume)

    def stop(self) -> None:
        with _forgiving("the music"):
            pygame.mixer.music.stop()


@contextmanager
def _forgiving(what: str) -> Iterator[None]:
    try:
        yield
    except (pygame.error, OSError) as error:
        log.warning("Cannot play %s: %s", what, error)


@lru_cache(maxsize=48)
def _effect(name: str) -> pygame.mixer.Sound:
    # Given a Path that does not exist, pygame raises a TypeError.
    return pygame.mixer.Sound(str(bundled("assets") / "sounds" / f"{name}.wav"))


@lru_cache(maxsize=16)
def _square_wave(half_period: int) -> pygame.mixer.Sound:
    return pygame.mixer.Sound(buffer=array("h", [2000] * half_period + [-2000] * half_period))
