"""A four-digit seven-segment display on an HT16K33, laid out as Adafruit's backpack is."""

import contextlib
import logging
import threading
from typing import Any

REFRESH_SECONDS = 1.0
_STOP_SECONDS = 0.3
_MOST_SECONDS = 99 * 60 + 59

_OSCILLATOR_ON, _DISPLAY_ON, _DIMMING = 0x21, 0x81, 0xE0
_RAM_START, _RAM_BYTES = 0x00, 16
_NUMERALS = (0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D, 0x7D, 0x07, 0x7F, 0x6F)
_SEGMENTS = dict(zip("0123456789", _NUMERALS, strict=True)) | {":": 0x02, " ": 0x00}

log = logging.getLogger(__name__)


class DigitDisplay:
    """Only its own thread touches the bus, so a loose or jammed display holds nobody up."""

    def __init__(self, bus: int, address: int, brightness: int) -> None:
        """`brightness` runs from 1 to 16."""
        self._bus_number, self._address, self._brightness = bus, address, brightness
        self._seconds: int | None = None
        self._is_failing = False
        self._is_stopping = False
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, name="digits", daemon=True)

    def show_seconds(self, seconds: int | None) -> None:
        """Shows the seconds as m:ss, or nothing for None. It never blocks or raises."""
        self._seconds = seconds
        self._wake.set()

    def step(self) -> float | None:
        """Writes the display, and returns how soon to do so again. Use this or `start`."""
        seconds = self._seconds
        try:
            self._write(_ram_for(seconds))
        except (OSError, ImportError) as error:
            if not self._is_failing:
                log.warning("The digits are not working: %s", self._why(error))
            self._is_failing = True
        else:
            self._is_failing = False
        return REFRESH_SECONDS if self._is_failing or seconds is not None else None

    def start(self) -> None:
        self._thread.start()

    def stop(self) -> None:
        """Leaves the display dark, without waiting long for a jammed bus."""
        self._seconds, self._is_stopping = None, True
        self._wake.set()
        self._thread.join(_STOP_SECONDS)

    def _run(self) -> None:
        while not self._is_stopping:
            self._wake.wait(self.step())
            self._wake.clear()
        self.step()

    def _write(self, ram: list[int]) -> None:
        # Set the chip up every time, since one that was replugged would otherwise stay dark.
        with contextlib.closing(_open_bus(self._bus_number)) as bus:
            bus.write_byte(self._address, _OSCILLATOR_ON)
            bus.write_byte(self._address, _DIMMING | self._brightness - 1)
            # Write the digits before lighting them, because the memory holds noise at power-on.
            bus.write_i2c_block_data(self._address, _RAM_START, ram)
            bus.write_byte(self._address, _DISPLAY_ON)

    def _why(self, error: Exception) -> str:
        match error:
            case ImportError():
                return "neither smbus2 nor smbus is installed."
            case FileNotFoundError():
                return f"there is no /dev/i2c-{self._bus_number}. Switch I2C on in raspi-config."
            case PermissionError():
                return "permission denied (is this user in the i2c group?)."
        return f"nothing answers at {self._address:#x} on I2C bus {self._bus_number} ({error})."


def _open_bus(number: int) -> Any:
    try:
        import smbus2
    except ImportError:
        import smbus

        return smbus.SMBus(number)
    return smbus2.SMBus(number)


def _ram_for(seconds: int | None) -> list[int]:
    """Each character, the colon too, is the first byte of one of the chip's two-byte columns."""
    ram = [0] * _RAM_BYTES
    if seconds is not None:
        minutes, rest = divmod(min(max(seconds, 0), _MOST_SECONDS), 60)
        for column, character in enumerate(f"{minutes:2}:{rest:02}"):
            ram[2 * column] = _SEGMENTS[character]
    return ram
