"""What the LEDs, the buzzer and the digits will do from now on, unless an input changes it."""

from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from hardware.keys import Key


class Lights(NamedTuple):
    at: float
    keys: frozenset[Key]


class Beep(NamedTuple):
    at: float
    seconds: float
    hertz: float


class Digits(NamedTuple):
    at: float
    seconds: int | None
    """The seconds to show, or None to blank the display."""


class Schedule(Struct, frozen=True):
    """Lights and digits are in order of time, and each holds until the next."""

    lights: tuple[Lights, ...] = ()
    beeps: tuple[Beep, ...] = ()
    digits: tuple[Digits, ...] = ()

    def lights_at(self, now: float) -> frozenset[Key]:
        return next((cue.keys for cue in reversed(self.lights) if cue.at <= now), frozenset())

    def tone_at(self, now: float) -> float | None:
        return next((b.hertz for b in self.beeps if b.at <= now < b.at + b.seconds), None)

    def digits_at(self, now: float) -> int | None:
        return next((cue.seconds for cue in reversed(self.digits) if cue.at <= now), None)

    def next_change(self, now: float) -> float | None:
        changes = [cue.at for cue in self.lights] + [cue.at for cue in self.digits]
        for beep in self.beeps:
            changes += (beep.at, beep.at + beep.seconds)
        return min((at for at in changes if at > now), default=None)


def digits_counting_down(now: float, zero_at: float) -> list[Digits]:
    """Returns the cues that count whole seconds, rounded up, from now down to zero."""
    return list(_last_seconds(max(0, int(zero_at - now) + 1), zero_at))


@lru_cache(maxsize=1)
def _last_seconds(count: int, zero_at: float) -> tuple[Digits, ...]:
    return tuple(Digits(zero_at - seconds, seconds) for seconds in range(count, -1, -1))
