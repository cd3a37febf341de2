"""A screen's named timers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple


class Alarm(NamedTuple):
    at: float
    ring: Callable[[], None]


def earliest(*alarms: Alarm | None) -> Alarm | None:
    """Of two that fall due together, the one named first."""
    return min(filter(None, alarms), key=lambda alarm: alarm.at, default=None)


class Timers:
    """Each timer rings once, and all of them end with their screen.

    A timer that falls due while its screen is covered rings when the screen is uncovered.
    """

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._due: dict[str, float] = {}
        self._last_set: dict[str, tuple[float, Callable[[], None]]] = {}

    def set(self, name: str, seconds: float, ring: Callable[[], None]) -> None:
        """Calls `ring` in so many seconds. It replaces any timer of the same name."""
        self._due[name], self._last_set[name] = self._now() + seconds, (seconds, ring)

    def set_at(self, name: str, moment: float | None, ring: Callable[[], None]) -> None:
        """Calls `ring` when `table.now` reaches the moment. None cancels the timer."""
        if moment is None:
            self.cancel(name)
        else:
            self._due[name], self._last_set[name] = moment, (moment - self._now(), ring)

    def reset(self, name: str) -> None:
        """Starts the timer again at its full length, even if it has rung or was cancelled."""
        if name not in self._last_set:
            raise LookupError(f"the timer {name!r} cannot be reset, because it was never set")
        self.set(name, *self._last_set[name])

    def cancel(self, name: str) -> None:
        self._due.pop(name, None)

    def left(self, name: str) -> float | None:
        """The seconds until the timer rings, or None if it is not running."""
        return max(0, self._due[name] - self._now()) if name in self._due else None

    def next_alarm(self) -> Alarm | None:
        if not self._due:
            return None
        name = min(self._due, key=self._due.__getitem__)
        return Alarm(self._due[name], partial(self._ring, name))

    def _ring(self, name: str) -> None:
        del self._due[name]
        self._last_set[name][1]()
