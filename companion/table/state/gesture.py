"""The hold that keeps small children out: a key or picture is held until a ring has filled."""

from collections.abc import Hashable
from typing import NamedTuple

from hardware.keys import Key

HOLD_SECONDS = 2.0
ADVICE_SECONDS = 1.5
"""After a key is let go too soon, it goes on saying to hold it for this long."""


class Hold(NamedTuple):
    key: Key
    label: str
    screen: object
    control: Hashable
    """What has to stay down: the key itself, or a finger on its picture."""
    since: float


class Gesture:
    def __init__(self) -> None:
        self.hold: Hold | None = None
        self._advised: tuple[Hold, float] | None = None

    def begin(self, hold: Hold) -> None:
        self.hold, self._advised = hold, None

    def let_go(self, control: Hashable, now: float) -> bool:
        """Returns whether this broke off a hold before its ring was full."""
        hold = self.hold
        if hold is None or hold.control != control:
            return False
        self.hold, self._advised = None, (hold, now + ADVICE_SECONDS)
        return True

    def end(self) -> None:
        self.hold = self._advised = None

    def progress(self, key: Key, screen: object, now: float) -> float | None:
        """How full this key's ring is, from 0 to 1, or None if nobody is trying the key."""
        if self.hold and self.hold.key is key and self.hold.screen is screen:
            return min(1, (now - self.hold.since) / HOLD_SECONDS)
        if self._advised:
            hold, until = self._advised
            if hold.key is key and hold.screen is screen and now < until:
                return 0
        return None

    def is_showing(self, now: float) -> bool:
        return self.hold is not None or (self._advised is not None and now < self._advised[1])
