"""The store's only source of time."""

import time
from datetime import datetime
from threading import Condition


class Clock:
    def monotonic(self) -> float:
        return time.monotonic()

    def now(self) -> datetime:
        """Returns the date and time, for labels only: it may jump, so nothing is timed by it."""
        return datetime.now().astimezone()

    def wait(self, condition: Condition, until: float | None) -> None:
        """Waits for a notification, or for a monotonic time."""
        condition.wait(None if until is None else until - self.monotonic())
