"""The Pi's 40-pin header: where each GPIO is on it, and where each part takes its power."""

from functools import cache

from gpiozero.pins.pi import PiBoardInfo

from companion.settings.table import ReaderSettings
from companion.system.service.boot_options import HEADER_PORTS

TOUCH_DISPLAY_PLUG = (2, 4, 6)
"""Touch Display 2's power plug covers these, so nothing of ours goes there."""
BIG_BUTTON_GROUND = 14
DRIVER_GROUND = 34
BUTTONS_GROUND = 39

_READER_GROUND = 20
_PI_4 = 0xC03111


@cache
def pin_names() -> dict[int, str]:
    """Maps each position to its pin's name, which is the same on every supported board."""
    pins = PiBoardInfo.from_revision(_PI_4).headers["J8"].pins
    return {position: pin.name for position, pin in pins.items()}


def position_of(gpio: int) -> int:
    return next(position for position, name in pin_names().items() if name == f"GPIO{gpio}")


def reader_legs(reader: ReaderSettings) -> dict[int, str]:
    """Maps header positions to the reader's legs. A reader on USB has none."""
    if reader.kind == "pn532" and reader.port in HEADER_PORTS:
        return {1: "VCC", _READER_GROUND: "GND", position_of(14): "RX", position_of(15): "TX"}
    if reader.kind == "rc522":
        bus = {8: "SDA", 9: "MISO", 10: "MOSI", 11: "SCK"}
        chosen = {reader.reset_pin: "RST", reader.irq_pin: "IRQ"}
        signals = [(gpio, leg) for legs in (bus, chosen) for gpio, leg in legs.items()]
        on_gpio = {position_of(gpio): leg for gpio, leg in signals if gpio is not None}
        return {17: "3.3V", _READER_GROUND: "GND", **on_gpio}
    return {}
