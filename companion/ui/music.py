"""Loops one track at a time, fades from one to the next, and ducks it under speech."""

from collections.abc import Callable
from typing import Protocol

DUCK_DECIBELS = 11.0
DUCK_SECONDS, RETURN_SECONDS = 0.15, 1.2
# Longer than the breath between sentences, or the effect between prompts, so that nothing pumps.
HOLD_SECONDS = 1.3
FADE_SECONDS = 0.7
# The mixer reads the volume once for each buffer of 46 ms.
_STEP_SECONDS = 0.04


class Deck(Protocol):
    def start(self, track: str) -> bool:
        """Loops a track at no volume. False if it cannot be played."""

    def set_volume(self, volume: float) -> None: ...

    def stop(self) -> None: ...


class _Glide:
    """A value that moves in a straight line to where it is sent."""

    def __init__(self) -> None:
        self._origin = self.target = self._start = self.end = 0.0

    def at(self, now: float) -> float:
        if now >= self.end:
            return self.target
        share = (now - self._start) / (self.end - self._start)
        return self._origin + share * (self.target - self._origin)

    def send(self, target: float, now: float, seconds: float) -> None:
        if target != self.target:
            self._origin, self.target = self.at(now), target
            self._start, self.end = now, now + seconds


class Music:
    """Call `tend` after each of the other methods, and again when it asks."""

    def __init__(self, deck: Deck, clock: Callable[[], float]) -> None:
        self._deck, self._clock = deck, clock
        self._wanted: str | None = None
        self._playing: str | None = None
        self._volume = 0.0
        self._ducked_until = float("-inf")
        self._fade, self._duck = _Glide(), _Glide()

    @property
    def is_playing(self) -> bool:
        return self._playing is not None

    def play(self, track: str | None, volume: float) -> None:
        self._wanted, self._volume = track, volume

    def duck(self, speech_seconds: float) -> None:
        self._ducked_until = self._clock() + speech_seconds + HOLD_SECONDS

    def speech_stopped(self) -> None:
        self._ducked_until = min(self._ducked_until, self._clock() + HOLD_SECONDS)

    def tend(self) -> float | None:
        """Sets the volume, and returns the seconds until it next has to change."""
        if self._playing != self._wanted and self._fade.at(self._clock()) == 0:
            self._change_track()
        if self._playing is None:
            return None
        now = self._clock()
        is_ducked = now < self._ducked_until
        self._fade.send(self._volume if self._playing == self._wanted else 0, now, FADE_SECONDS)
        if is_ducked:
            self._duck.send(DUCK_DECIBELS, now, DUCK_SECONDS)
        else:
            self._duck.send(0, now, RETURN_SECONDS)
        self._deck.set_volume(self._fade.at(now) * 10 ** (-self._duck.at(now) / 20))
        if now < max(self._fade.end, self._duck.end):
            return _STEP_SECONDS
        return self._ducked_until - now if is_ducked else None

    def _change_track(self) -> None:
        self._deck.stop()
        self._fade, self._duck = _Glide(), _Glide()
        if self._wanted and not self._deck.start(self._wanted):
            self._wanted = None
        self._playing = self._wanted
