"""A gpiozero pin factory on the kernel's GPIO device, through gpiod. At rest it never wakes."""

import errno
import logging
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

import gpiod
from gpiod.line import Bias, Direction, Edge, Value
from gpiozero import PinFixedPull, PinInfo, PinPWMFixedValue, PinSetInput
from gpiozero.pins.local import LocalPiFactory, LocalPiPin

from hardware.gpio.edges import EdgeWatcher
from hardware.gpio.overlays import pins_of_devices
from hardware.gpio.tones import ToneMaker
from hardware.panel import PinHeld

log = logging.getLogger(__name__)

_OUR_NAME = "table-companion"
# The kernel's own 16 would overflow in one bouncing press, if we were slow to read them.
_EDGES_KEPT = 256
# Switching a bus on sets its pins aside even if nothing is wired to it.
_BUSES = ("spi", "i2c", "serial")
_FUNCTIONS = {"input": Direction.INPUT, "output": Direction.OUTPUT}
_PULLS = {"up": Bias.PULL_UP, "down": Bias.PULL_DOWN, "floating": Bias.DISABLED}
_EDGES = {"both": Edge.BOTH, "rising": Edge.RISING, "falling": Edge.FALLING}


class KernelPins(LocalPiFactory):  # type: ignore[misc]
    def __init__(self, chip: Path) -> None:
        super().__init__()
        self.pin_class = _KernelPin
        self._chip = gpiod.Chip(str(chip))
        self.edge_watcher = EdgeWatcher()

    def request(self, number: int) -> gpiod.LineRequest:
        """Takes a line, as an input."""
        device = self._pins_of_devices.get(number)
        if device and not device.startswith(_BUSES):
            raise PinHeld(self._holder(number))
        settings = gpiod.LineSettings(direction=Direction.INPUT)
        try:
            return self._chip.request_lines({number: settings}, _OUR_NAME, _EDGES_KEPT)
        except OSError as error:
            # A line that the kernel keeps for a device's own use is refused as invalid.
            if error.errno == errno.EBUSY or self._chip.get_line_info(number).used:
                raise PinHeld(self._holder(number)) from error
            raise

    def close(self) -> None:
        super().close()
        if self._chip:
            self.edge_watcher.close()
            self._chip.close()

    @cached_property
    def _pins_of_devices(self) -> dict[int, str]:
        try:
            return pins_of_devices()
        except Exception:  # It only names holders, which is no reason for a table not to start.
            log.exception("The device tree cannot be read.")
            return {}

    def _holder(self, number: int) -> str:
        if device := self._pins_of_devices.get(number):
            return f'the device "{device}", from an overlay in config.txt or a HAT'
        consumer = self._chip.get_line_info(number).consumer
        if consumer == _OUR_NAME:
            return "another Table Companion that is running"
        return f'the program or driver "{consumer}"' if consumer else "a driver in the kernel"


class _KernelPin(LocalPiPin):  # type: ignore[misc]
    """A pin with no `bounce` setting, since the table debounces from the edges' own times."""

    def __init__(self, factory: KernelPins, info: PinInfo) -> None:
        super().__init__(factory, info)
        self._line = factory.request(self._number)
        self._settings = gpiod.LineSettings(direction=Direction.INPUT)
        self._function, self._pull, self._edges = "input", info.pull or "floating", "both"
        self._hertz: float | None = None
        self._level = 0.0
        self._tones: ToneMaker | None = None

    def close(self) -> None:
        if self._line:
            self.when_changed = None
            self.function = "input"
            self._line.release()

    def _get_function(self) -> str:
        return self._function

    def _set_function(self, value: str) -> None:
        if not self._line:
            self._line = self.factory.request(self._number)
        if self._tones:
            self._tones.close()
        self._tones, self._hertz, self._level = None, None, 0.0
        self._configure(direction=_FUNCTIONS[value], bias=Bias.AS_IS)
        self._function, self._pull = value, self.info.pull or "floating"

    def _get_state(self) -> float:
        if self._function == "output":
            return self._level
        return self._line.get_value(self._number) is Value.ACTIVE

    def _set_state(self, value: float) -> None:
        if self._function != "output":
            raise PinSetInput(f"cannot set the state of {self!r}")
        self._level = value
        if self._tones:
            self._tones.play(self._hertz or 0, value)
        else:
            self._line.set_value(self._number, Value.ACTIVE if value else Value.INACTIVE)

    def _get_frequency(self) -> float | None:
        return self._hertz

    def _set_frequency(self, value: float | None) -> None:
        if value and self._function != "output":
            raise PinPWMFixedValue(f"cannot start PWM on {self!r}")
        if value and not self._tones:
            self._tones = ToneMaker(self._line.fd)
        self._hertz = value
        if self._tones:
            self._set_state(self._level if value else 0.0)

    def _get_pull(self) -> str:
        return self._pull

    def _set_pull(self, value: str) -> None:
        if self._function != "input" or self.info.pull not in (value, ""):
            raise PinFixedPull(f"cannot pull {self!r} {value}")
        self._configure(bias=_PULLS[value])
        self._pull = value

    def _get_edges(self) -> str:
        return self._edges

    def _set_edges(self, value: str) -> None:
        self._edges = value
        if self._settings.edge_detection is not Edge.NONE:
            self._configure(edge_detection=_EDGES[value])

    def _enable_event_detect(self) -> None:
        self._configure(edge_detection=_EDGES[self._edges])
        self.factory.edge_watcher.watch(self._line, self._report)

    def _disable_event_detect(self) -> None:
        self.factory.edge_watcher.forget(self._line)
        self._configure(edge_detection=Edge.NONE)

    def _report(self, at: float, level: bool) -> None:
        with self._when_changed_lock:
            if self._when_changed is not None:
                self._call_when_changed(at, level)

    def _configure(self, **changes: Any) -> None:
        settings = replace(self._settings, **changes)
        self._line.reconfigure_lines({self._number: settings})
        self._settings = settings
