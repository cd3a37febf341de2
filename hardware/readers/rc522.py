"""An RC522 on the Pi's first SPI bus, through pi-rc522."""

import contextlib
import logging
import sys
import time
from collections.abc import Callable
from importlib import import_module
from typing import Any

from hardware.readers.reader import ReaderError

_COMMAND, _INTERRUPTS, _FIFO, _FIFO_LEVEL, _BIT_FRAMING = 0x01, 0x04, 0x09, 0x0A, 0x0D
_CLEAR_ALL, _RECEIVED, _FLUSH, _SEND_SEVEN_BITS = 0x7F, 0x20, 0x80, 0x87
# The library sets this at start-up. A chip that is missing, or has lost power, reads otherwise.
_TIMER_MODE, _TIMER_MODE_AS_SET = 0x2A, 0x8D
_CASCADE_TAG, _UID_GOES_ON = 0x88, 0x04
_SELECT_FIRST, _SELECT_SECOND, _SELECTED_BITS = (0x93, 0x70), (0x95, 0x70), 24

_CRYSTAL_SECONDS = 0.05
# ISO 14443-3 gives a tag 5 ms in the field to wake up. It then answers in under half of one.
_WAKE_SECONDS = 0.005
_ANSWER_SECONDS = 0.001

_NO_CHIP = "No RC522 answers on SPI: check its wires."

# The library logs every bad frame, for as long as a fault lasts.
logging.getLogger("pirc522").setLevel(logging.CRITICAL)


class Rc522Reader:
    """Pins are BCM numbers."""

    def __init__(
        self, reset_pin: int, irq_pin: int | None, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        self._reset_pin, self._irq_pin, self._sleep = reset_pin, irq_pin, sleep
        self._chip: Any = None
        self._gpio: Any = None

    def load(self) -> None:
        # Import them in the order that `open` needs.
        for library in ("RPi.GPIO", "spidev", "pirc522"):
            import_module(library)

    def open(self) -> None:
        self.close()
        try:
            # Import these first, since pi-rc522 hides why they could not be imported.
            import RPi.GPIO as gpio
            import spidev  # noqa: F401
            from pirc522 import RFID

            self._gpio = gpio
            chip = self._chip = RFID(
                pin_rst=self._reset_pin, pin_irq=self._irq_pin, pin_mode=gpio.BCM
            )
            self._sleep(_CRYSTAL_SECONDS)
            answers = _is_set_up(chip)
        except Exception as error:  # Each pin library has its own errors, with no common base.
            self.close()
            raise ReaderError(f"Cannot open the RC522: {_why_not_open(error)}") from error
        if not answers:
            self.close()
            raise ReaderError(_NO_CHIP)

    def poll(self) -> str | None:
        chip = self._chip
        if chip is None:
            raise ReaderError("The RC522 is not open.")
        try:
            if not _is_set_up(chip):
                raise ReaderError(_NO_CHIP)
            # A tag that has been read ignores the next request, unless it loses power in between.
            chip.set_antenna(True)
            self._sleep(_WAKE_SECONDS)
            uid = _read_uid(chip) if self._is_answered(chip) else None
            chip.set_antenna(False)
        except OSError as error:
            raise ReaderError(f"The RC522's SPI bus has failed: {error}.") from error
        return uid

    def close(self) -> None:
        chip, gpio, self._chip, self._gpio = self._chip, self._gpio, None, None
        if chip is not None:
            with contextlib.suppress(OSError):
                chip.set_antenna(False)
            with contextlib.suppress(OSError):
                chip.spi.close()
        if gpio is not None:
            # Free only our own pins: the library's `cleanup` would free every pin.
            with contextlib.suppress(Exception):
                gpio.cleanup([pin for pin in (self._reset_pin, self._irq_pin) if pin is not None])

    def _is_answered(self, chip: Any) -> bool:
        """Whether a tag answers. The library's `request` would miss the time-out and spin."""
        chip.dev_write(_COMMAND, chip.mode_idle)
        chip.dev_write(_INTERRUPTS, _CLEAR_ALL)
        chip.dev_write(_FIFO_LEVEL, _FLUSH)
        chip.dev_write(_FIFO, chip.act_reqidl)
        chip.dev_write(_COMMAND, chip.mode_transrec)
        chip.dev_write(_BIT_FRAMING, _SEND_SEVEN_BITS)
        self._sleep(_ANSWER_SECONDS)
        return bool(chip.dev_read(_INTERRUPTS) & _RECEIVED)


def _is_set_up(chip: Any) -> bool:
    """Sets the chip up again if it has forgotten, as after a dip in its power."""
    if chip.dev_read(_TIMER_MODE) != _TIMER_MODE_AS_SET:
        chip.init()
    return bool(chip.dev_read(_TIMER_MODE) == _TIMER_MODE_AS_SET)


def _read_uid(chip: Any) -> str | None:
    failed, first = chip.anticoll()
    if failed:
        return None
    goes_on = _goes_on(chip, _SELECT_FIRST, first)
    if goes_on is None:
        return None
    if not goes_on:
        # Zeros pass the checksum, and are what a loose data wire reads as.
        return bytes(first[:4]).hex().upper() if any(first) else None
    failed, second = chip.anticoll2()
    # The library cannot fetch the rest of a 10-byte UID, and a part of one is not unique.
    if failed or _goes_on(chip, _SELECT_SECOND, second) is not False:
        return None
    return bytes(first[1:4] + second[:4]).hex().upper()


def _goes_on(chip: Any, select: tuple[int, int], part: list[int]) -> bool | None:
    """Whether more of the UID follows this part; None if the tag does not say.

    88 marks such a part, but some UIDs simply have it there. Only the answer to a select tells
    them apart, and the library's `select_tag` throws that away.
    """
    if part[0] != _CASCADE_TAG:
        return False
    frame = [*select, *part]
    failed, answer, bits = chip.card_write(chip.mode_transrec, frame + chip.calculate_crc(frame))
    if failed or bits != _SELECTED_BITS or answer[1:] != chip.calculate_crc(answer[:1]):
        return None
    return bool(answer[0] & _UID_GOES_ON)


def _why_not_open(error: Exception) -> str:
    match error:
        case FileNotFoundError():
            return "there is no /dev/spidev0.0. Switch SPI on in raspi-config."
        case PermissionError():
            return "permission denied (is this user in the spi and gpio groups?)."
        case RuntimeError():
            pip = f"{sys.executable} -m pip"
            return (
                f"{str(error).rstrip('.!')}. On a Pi, put rpi-lgpio in place of RPi.GPIO: "
                f"{pip} uninstall -y RPi.GPIO && {pip} install --no-deps rpi-lgpio"
            )
    return f"{error}."
