"""gpiozero's mock pins on any clock, with methods to press buttons and read the outputs."""

from collections.abc import Callable

from gpiozero.pins.mock import MockFactory, MockPWMPin


class _ClockedPin(MockPWMPin):  # type: ignore[misc]
    """Stamps changes with its factory's clock, and keeps no log of them."""

    held_down = False

    def _change_state(self, value: float) -> bool:
        changed: bool = super()._change_state(value)
        self.clear_states()
        self._last_change = self.factory.ticks()
        return changed

    def drive_high(self) -> None:
        # A closed button overrides the pull-up, so a key can be jammed before the panel opens.
        if not self.held_down:
            super().drive_high()


class SimulatedPins(MockFactory):  # type: ignore[misc]
    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__(pin_class=_ClockedPin)
        self._clock = clock

    def ticks(self) -> float:
        return self._clock()

    def set_button(self, pin: int, down: bool) -> None:
        """Close or open a button wired from this pin to ground."""
        contact = self.pin(pin)
        contact.held_down = down
        if down:
            contact.drive_low()
        else:
            contact.drive_high()

    def is_lit(self, pin: int) -> bool:
        return bool(self.pin(pin).state)

    def tone(self, pin: int) -> float | None:
        """The frequency that a buzzer on this pin is sounding."""
        buzzer = self.pin(pin)
        hertz: float | None = buzzer.frequency
        return hertz if buzzer.state else None
