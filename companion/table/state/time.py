"""The time at the table, in seconds on a clock that never goes back."""


class Time:
    def __init__(self, now: float) -> None:
        self.now = now
        """The time at which the input being handled happened, or the present while drawing."""
        self.active_at = now
        """When someone last did something. Idleness is counted from here."""

    def note_activity(self) -> None:
        self.active_at = self.now
