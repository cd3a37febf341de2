"""The clock that belongs to a play. It pauses, resumes, and is stored with the game."""

from collections.abc import Callable

from msgspec import Struct


class Reading(Struct, frozen=True):
    """All that has to be stored of a clock."""

    seconds: float = 0.0
    length: float | None = None
    is_paused: bool = False
    is_up: bool = False


class GameClock:
    """It stands at zero until it is started.

    It then runs unless it is paused, or the table holds it because a menu is open or the game has
    been put aside. Given a length, it stops there, and the table calls `Game.on_time_up`.
    """

    def __init__(
        self, now: Callable[[], float], on_change: Callable[[], None], stored: Reading | None = None
    ) -> None:
        self._now, self._on_change = now, on_change
        self._reading = stored
        """As it stood at `_since`."""
        self._since = now()
        self._is_held = False

    def start(self, length: float | None = None) -> None:
        """Starts from zero. With a length in seconds, it is a countdown."""
        self._change_to(Reading(length=length))

    def restart(self) -> None:
        self.start(self.length)

    def pause(self) -> None:
        if not self.is_paused:
            self._change_to(Reading(self.seconds, self.length, True, self.is_up))

    def resume(self) -> None:
        if self.is_paused:
            self._change_to(Reading(self.seconds, self.length))

    def set(self, seconds: float) -> None:
        """Moves the hands, as for a penalty. A countdown that is set past its end runs out."""
        stays_up = self.is_up and self.length is not None and seconds >= self.length
        self._change_to(Reading(max(0, seconds), self.length, self.is_paused, stays_up))

    @property
    def length(self) -> float | None:
        return self._reading.length if self._reading else None

    @property
    def seconds(self) -> float:
        """How long it has run."""
        seconds = self._reading.seconds if self._reading else 0.0
        if self.is_running:
            seconds += max(0, self._now() - self._since)
        return seconds if self.length is None else min(seconds, self.length)

    @property
    def left(self) -> float:
        """The seconds that a countdown has left. Any other clock has none."""
        return 0.0 if self.length is None else self.length - self.seconds

    @property
    def is_paused(self) -> bool:
        return self._reading is not None and self._reading.is_paused and not self.is_up

    @property
    def is_up(self) -> bool:
        return self._reading is not None and self._reading.is_up

    @property
    def is_running(self) -> bool:
        return self._reading is not None and not (self.is_paused or self.is_up or self._is_held)

    def moment_of(self, seconds: float) -> float:
        """The `table.now` at which the clock reads so many seconds, if it runs from now on."""
        if self._reading and self.is_running:
            return self._since + seconds - self._reading.seconds
        return self._now() + seconds - self.seconds

    @property
    def ends_at(self) -> float | None:
        """The `table.now` at which a running countdown reaches zero."""
        return self.moment_of(self.length) if self.is_running and self.length is not None else None

    # The table calls the rest.

    @property
    def reading(self) -> Reading | None:
        return self._reading and Reading(self.seconds, self.length, self.is_paused, self.is_up)

    def hold(self, is_held: bool) -> None:
        if is_held != self._is_held:
            reading, was_running = self.reading, self.is_running
            self._reading, self._since, self._is_held = reading, self._now(), is_held
            if self.is_running != was_running:
                self._on_change()

    def run_out(self) -> None:
        self._change_to(Reading(self.length or 0.0, self.length, is_up=True))

    def _change_to(self, reading: Reading) -> None:
        self._reading, self._since = reading, self._now()
        self._on_change()
