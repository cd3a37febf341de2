"""The buttons, their LEDs and the buzzer, on gpiozero."""

from collections.abc import Callable, Mapping
from contextlib import ExitStack
from functools import partial
from typing import Any

from gpiozero import LED, Factory, GPIOPinInUse, InputDevice, PinInvalidPin, PWMOutputDevice

from hardware.debounce import Edge
from hardware.keys import Key

LOWEST_HERTZ = 220.0
HIGHEST_HERTZ = 3520.0

_OLDEST_EDGE_SECONDS = 60.0
_CLOCK_READING_SECONDS = 0.0002


class PanelError(Exception):
    """The pins cannot be used; the message says which and why."""


class PinHeld(Exception):
    """Raised by a pin factory that knows what holds a pin. The message names the holder."""


class Panel:
    """`on_edge` runs on the pin library's only callback thread: it must just enqueue.

    With `on_missing`, an LED, the buzzer or the big button whose pin cannot be had is reported
    to it and left out. Without, that is a PanelError, as it always is for one of the six keys.
    """

    def __init__(
        self,
        factory: Factory,
        buttons: Mapping[Key, int],
        leds: Mapping[Key, int],
        buzzer: int | None,
        clock: Callable[[], float],
        on_edge: Callable[[Edge], None],
        on_missing: Callable[[str], None] | None = None,
    ) -> None:
        self._factory = factory
        self._clock = clock
        self._on_edge = on_edge
        self._devices = ExitStack()
        self._uses: dict[int, str] = {}
        # gpiozero holds callbacks weakly.
        self._callbacks = {key: partial(self._report_edge, key) for key in buttons}
        self._buttons: dict[Key, Any] = {}
        self._leds: dict[Key, Any] = {}
        self._buzzer: Any = None
        for key, pin in buttons.items():
            use, report = f"the {key.value} button", on_missing if key is Key.BIG else None
            if button := self._claim(pin, use, partial(self._open_button, key), report):
                self._buttons[key] = button
        for key, pin in leds.items():
            if led := self._claim(pin, f"the {key.value} LED", LED, on_missing):
                self._leds[key] = led
        if buzzer is not None:
            self._buzzer = self._claim(buzzer, "the buzzer", PWMOutputDevice, on_missing)
        self.buzz(None)

    def held_keys(self) -> frozenset[Key]:
        return frozenset(key for key, button in self._buttons.items() if button.is_active)

    def light(self, keys: frozenset[Key]) -> None:
        """Light these keys and darken the others."""
        for key, led in self._leds.items():
            led.value = key in keys

    def buzz(self, hertz: float | None) -> None:
        """Sound a tone until the next call; None is silence."""
        if hertz is not None and not LOWEST_HERTZ <= hertz <= HIGHEST_HERTZ:
            raise ValueError(
                f"The buzzer plays {LOWEST_HERTZ:g} to {HIGHEST_HERTZ:g} Hz, not {hertz:g} Hz."
            )
        if self._buzzer is not None:
            self._buzzer.frequency = hertz
            self._buzzer.value = 0 if hertz is None else 0.5

    def close(self) -> None:
        """Go dark and silent and free the pins. Later outputs are ignored."""
        self.light(frozenset())
        self.buzz(None)
        self._buttons, self._leds, self._buzzer = {}, {}, None
        self._devices.close()

    def _claim(
        self,
        pin: int,
        use: str,
        open_device: Callable[..., Any],
        on_missing: Callable[[str], None] | None,
    ) -> Any:
        try:
            device = self._devices.enter_context(open_device(pin, pin_factory=self._factory))
        except Exception as error:  # Each pin library has its own errors, with no common base.
            fault = f"GPIO {pin} cannot be used for {use}: {self._explain(pin, error)}."
            if on_missing:
                on_missing(fault)
                return None
            self._devices.close()
            raise PanelError(fault) from error
        self._uses[pin] = use
        return device

    def _explain(self, pin: int, error: Exception) -> str:
        if isinstance(error, PinInvalidPin):
            return "this board has no such pin"
        if isinstance(error, GPIOPinInUse):
            return f"it is already used for {self._uses.get(pin, 'something else')}"
        if isinstance(error, PinHeld):
            return f"it is held by {error}"
        if "busy" in str(error).lower():
            return "another program or a device-tree overlay is using it"
        return str(error) or type(error).__name__

    def _open_button(self, key: Key, pin: int, pin_factory: Factory) -> InputDevice:
        button = InputDevice(pin, pull_up=True, pin_factory=pin_factory)
        try:
            button.pin.edges = "both"
            button.pin.when_changed = self._callbacks[key]
        except Exception:
            button.close()
            raise
        return button

    def _report_edge(self, key: Key, ticks: float, level: float) -> None:
        self._on_edge(Edge(key, down=not level, at=self._time_of(ticks)))

    def _time_of(self, ticks: float) -> float:
        # Losing the processor between the two clocks would move the edge, so read them again.
        for _ in range(3):
            now = self._clock()
            age: float = self._factory.ticks_diff(self._factory.ticks(), ticks)
            if self._clock() - now < _CLOCK_READING_SECONDS:
                break
        # lgpio passes on the kernel's stamp, which is wall-clock time on old kernels.
        return now - age if 0 <= age <= _OLDEST_EDGE_SECONDS else now
