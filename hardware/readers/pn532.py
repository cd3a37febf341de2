"""A PN532 on a serial port, through nfcpy."""

import contextlib
import errno
import logging
import os
from typing import Any

from hardware.deferred import deferring
from hardware.readers.reader import ReaderError

_WAKE_UP = b"\x55\x55" + bytes(14)
_WRITE_TIMEOUT_SECONDS = 0.5
_TYPE_A = 0
_UID_AT = 4
"""In the chip's account of a tag, after its kind and the length of its UID."""
# Reading a UID needs none of these, and they would take 3 MB.
_UNUSED_BY_US = ("nfc.tag", "nfc.dep", "nfc.llcp", "nfc.snep", "nfc.handover", "usb1")
_OPEN_FAILURES = {
    errno.ENOENT: "there is no such port",
    errno.EACCES: "permission denied (is this user in the dialout group?)",
}

# nfcpy logs every bad frame, for as long as a fault lasts; the watcher logs the fault once.
_CHIP_LOG = logging.getLogger(f"{__name__}.chip")
_CHIP_LOG.setLevel(logging.CRITICAL)


class Pn532Reader:
    def __init__(self, port: str) -> None:
        self._port = port
        self._serial: Any = None
        self._device: Any = None

    def load(self) -> None:
        with deferring(*_UNUSED_BY_US):
            import nfc.clf.pn532  # noqa: F401

        import hardware.readers.pn532_line  # noqa: F401

    def open(self) -> None:
        # Imported late: nfcpy is slow to load, and this runs on the reader's own thread.
        from nfc.clf import pn532

        from hardware.readers.pn532_line import PatientLine

        self.close()
        try:
            line = PatientLine(self._port)
        except Exception as error:  # pyserial lets termios.error and ValueError through.
            raise ReaderError(f"Cannot open {self._port}: {_why_not_open(error)}.") from error
        self._serial = line.tty
        # nfcpy's own start-up raises the baud rate, which leaves the chip deaf after a kill.
        try:
            line.tty.write_timeout = _WRITE_TIMEOUT_SECONDS
            chipset = pn532.Chipset(line, logger=_CHIP_LOG)
            line.write(_WAKE_UP)
            chipset.sam_configuration("normal")
            device = pn532.Device(chipset, logger=_CHIP_LOG)
        except Exception as error:  # nfcpy meets a damaged frame with all kinds of exception.
            self.close()
            raise ReaderError(
                f"No PN532 answers on {self._port}: check its wires, and that it is set to HSU."
            ) from error
        self._device = device

    def poll(self) -> str | None:
        device = self._device
        if device is None:
            raise ReaderError(f"The PN532 on {self._port} is not open.")
        # nfcpy's `sense` sends twice as many commands, for things that we never use.
        try:
            found = device.chipset.in_list_passive_target(1, _TYPE_A, b"")
            device.mute()  # With the field off, a resting tile resets, and will answer again.
            return bytes(found[_UID_AT:][: found[_UID_AT - 1]]).hex().upper() if found else None
        except Exception as error:
            raise ReaderError(f"The PN532 on {self._port} has stopped answering.") from error

    def close(self) -> None:
        # nfcpy's close talks to the chip, which may be the very thing that is blocked.
        serial, self._serial, self._device = self._serial, None, None
        if serial is not None:
            with contextlib.suppress(OSError):
                serial.cancel_read()
                serial.cancel_write()
            with contextlib.suppress(OSError):
                serial.close()


def _why_not_open(error: Exception) -> str:
    number = getattr(error, "errno", None)
    if number is None:
        return "it is not a serial port"
    return _OPEN_FAILURES.get(number) or os.strerror(number).lower()
