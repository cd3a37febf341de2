"""Tells a call that is blocked in a driver from one that a busy machine keeps waiting."""

from dataclasses import dataclass

# A process that computes for this share of the time may be keeping the thread from its turn.
_BUSY_SHARE = 1 / 3
BUSY_TIMES_LONGER = 5


@dataclass
class Call:
    """One call to the reader. `cpu` is the whole process's processor time."""

    allowed_seconds: float
    began: float
    cpu_at_start: float
    _is_excused: bool = False

    def excuse_once(self, now: float, cpu: float) -> None:
        """Restarts the wait, once only, for when the whole process has been held up."""
        if not self._is_excused:
            self.began, self.cpu_at_start, self._is_excused = now, cpu, True

    def is_blocked(self, now: float, cpu: float) -> bool:
        waited = now - self.began
        is_busy = cpu - self.cpu_at_start > waited * _BUSY_SHARE
        return waited >= self.allowed_seconds * (BUSY_TIMES_LONGER if is_busy else 1)
