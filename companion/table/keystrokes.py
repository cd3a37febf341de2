"""Tells a person's typing from that of a card reader or scanner which poses as a keyboard.

The first key of a burst looks like any other, so each waits a moment, and keeps its time.
"""

from typing import Generic, TypeVar

from msgspec import Struct

Effect = TypeVar("Effect")

QUIET_SECONDS = 0.03
LONGEST_WAIT_SECONDS = 0.25
# More than a hand's five at once, and far faster than anyone types.
BURST_KEYS, BURST_SECONDS = 6, 0.2


class Keystroke(Struct, Generic[Effect], frozen=True):
    """Any key going down or up, with what it does if a person typed it."""

    name: str
    down: bool
    at: float
    effect: Effect | None


class BurstFilter(Generic[Effect]):
    """Drops keystrokes that come too fast for a person. It is not thread-safe."""

    def __init__(self) -> None:
        self._held_back: list[Keystroke[Effect]] = []
        self._downs: list[float] = []
        self._is_burst = self._is_last_call = False
        self._keys_down: set[str] = set()

    def feed(self, stroke: Keystroke[Effect]) -> None:
        self._held_back.append(stroke)
        if stroke.down:
            self._is_last_call = False
            downs = self._downs = [*self._downs, stroke.at][-BURST_KEYS:]
            if len(downs) == BURST_KEYS and stroke.at - downs[0] <= BURST_SECONDS:
                self._is_burst = True

    def settle(self, now: float) -> list[Effect]:
        """The effects of a person's keystrokes, oldest first."""
        is_over = self._is_over(now)
        if not (is_over or self._is_burst):
            return []
        strokes, self._held_back = self._held_back, []
        counted = [stroke.effect for stroke in strokes if self._counts(stroke)]
        if is_over:
            self._downs, self._is_burst, self._is_last_call = [], False, False
        return [effect for effect in counted if effect is not None]

    @property
    def next_due(self) -> float | None:
        """When to call `settle` again if no keystroke comes first."""
        return self._downs[-1] + QUIET_SECONDS if self._downs else None

    @property
    def undecided_since(self) -> float | None:
        return next((held.at for held in self._held_back if held.effect is not None), None)

    def _is_over(self, now: float) -> bool:
        due = self.next_due
        if due is None or self._is_last_call:
            return True
        # More keys may be queued in the window. The loop reads them before the next call.
        self._is_last_call = now >= due
        return now - self._downs[-1 if self._is_burst else 0] >= LONGEST_WAIT_SECONDS

    def _counts(self, stroke: Keystroke[Effect]) -> bool:
        """A release counts if its press did, so that no key is left held."""
        if stroke.down:
            if not self._is_burst:
                self._keys_down.add(stroke.name)
            return not self._is_burst
        was_down = stroke.name in self._keys_down
        self._keys_down.discard(stroke.name)
        return was_down
