"""Decides whether a press counts. Keys, touches, typed keys and phones all pass through here."""

from collections.abc import Hashable
from typing import NamedTuple

DOUBLE_PRESS_SECONDS = 0.4
CALM_SECONDS = 1.0
MASHED_KEYS = 3
"""This many keys down at once are a palm on the panel, not a choice."""
MASH_SECONDS = 0.8
"""After a mash, nothing counts for this long."""


class Press(NamedTuple):
    control: Hashable
    """What was pressed. A second press is a double only if it is of the same control."""
    at: float
    does_something: bool = True
    is_final: bool = False
    is_meant: bool = False
    """Whether it cannot be a slip of the finger, as in a run of presses on a plus key."""
    is_too_early: bool = False
    """Whether it came so soon after a new screen that it was meant for the one before."""
    follows_a_run: bool = False
    """Whether the screen changed under a run of quick presses, which must first come to a stop."""
    keys_down: int = 0


class Guard:
    """The panel, its touch screen and its keyboard share one guard. Each phone has its own."""

    def __init__(self) -> None:
        self._last_counted: Press | None = None
        self._mashed_at = self._pressed_at = float("-inf")

    def admits(self, press: Press) -> bool:
        """Every press must be shown to the guard, since even an idle one breaks the calm."""
        if press.keys_down >= MASHED_KEYS:
            self._mashed_at = press.at
        calm, self._pressed_at = press.at - self._pressed_at, press.at
        if press.at - self._mashed_at < MASH_SECONDS:
            return False
        if press.is_final and calm < CALM_SECONDS:
            return False
        if press.follows_a_run and calm < DOUBLE_PRESS_SECONDS:
            return False
        if not press.is_meant and (press.is_too_early or self._is_double(press)):
            return False
        if press.does_something:
            self._last_counted = press
        return True

    def _is_double(self, press: Press) -> bool:
        last = self._last_counted
        if last is None or last.control != press.control:
            return False
        return press.at - last.at < DOUBLE_PRESS_SECONDS
