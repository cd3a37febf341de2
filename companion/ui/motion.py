"""Describes motion as a value that depends on a screen's age, so that drawing keeps no state."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

Easing = Callable[[float], float]
"""Maps the share of the time that has passed to the share of the way, both from 0 to 1."""


def smooth(share: float) -> float:
    """Speeds up and slows down."""
    return share * share * (3 - 2 * share)


def steady(share: float) -> float:
    return share


def progress(age: float, start: float, seconds: float, easing: Easing = smooth) -> float:
    """Returns 0 until `start`, 1 once `seconds` more have passed, and an eased value between."""
    if age >= start + seconds:
        return 1.0
    return easing((age - start) / seconds) if age > start else 0.0


def hop(age: float, start: float, seconds: float, times: int = 1) -> float:
    """Goes from 0 up to 1 and back, so many times. It is 0 before and after."""
    share = (age - start) / seconds
    return abs(math.sin(share * times * math.pi)) if 0 < share < 1 else 0.0


def wobble(age: float, start: float, seconds: float, times: int = 3) -> float:
    """Swings between -1 and 1, like a shaken head. It is 0 before and after."""
    share = (age - start) / seconds
    return math.sin(share * times * math.tau) if 0 < share < 1 else 0.0


class _Leg(NamedTuple):
    target: float
    seconds: float
    easing: Easing


@dataclass(frozen=True)
class Motion:
    """A value that moves through a sequence: `Motion(0).to(40, 0.5).wait(1).to(0, 0.2)`."""

    start: float
    legs: tuple[_Leg, ...] = ()

    def to(self, target: float, seconds: float, easing: Easing = smooth) -> "Motion":
        return Motion(self.start, (*self.legs, _Leg(target, seconds, easing)))

    def wait(self, seconds: float) -> "Motion":
        return self.to(self.legs[-1].target if self.legs else self.start, seconds)

    @property
    def seconds(self) -> float:
        """The length of the whole motion, as needed for a screen's `moving_seconds`."""
        return sum(leg.seconds for leg in self.legs)

    def at(self, age: float) -> float:
        value, began = self.start, 0.0
        for target, seconds, easing in self.legs:
            if age < began + seconds:
                return value + (target - value) * progress(age, began, seconds, easing)
            value, began = target, began + seconds
        return value
