"""Connects the optional digit display."""

from collections.abc import Callable
from contextlib import ExitStack

from companion.settings.table import TableSettings
from hardware.digits import DigitDisplay


def digits_for(settings: TableSettings, cleanup: ExitStack) -> Callable[[int | None], None] | None:
    digits = settings.digits
    if not digits.enabled:
        return None
    display = DigitDisplay(digits.bus, int(digits.address, 16), digits.brightness)
    display.start()
    cleanup.callback(display.stop)
    return display.show_seconds
