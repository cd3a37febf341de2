"""The settings of table.yaml."""

import socket
from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from companion.settings.fields import Conflict, Group, one_of, repeats
from companion.words import _, languages
from hardware.keys import PANEL_KEYS, Key

Pin = Annotated[int, Meta(ge=0, le=27)]

_SPEAKERS = ("auto", "usb", "hdmi", "jack", "none")
_SOUND_CARD_ID = r"[A-Za-z0-9_-]+"
_UART_PINS = (14, 15)
# Switching SPI on claims both of its chip selects, 7 and 8.
_SPI_PINS = (7, 8, 9, 10, 11)
_I2C_PINS_BY_BUS = {0: (0, 1), 1: (2, 3)}
_HEADER_PORTS = (None, "/dev/serial0", "/dev/ttyAMA0", "/dev/ttyS0")


class KeyPins(Group, frozen=True):
    star: Pin
    heart: Pin
    leaf: Pin
    cloud: Pin
    moon: Pin
    menu: Pin

    def by_key(self) -> dict[Key, int]:
        return {key: getattr(self, key.value) for key in PANEL_KEYS}


class LedPins(Group, frozen=True):
    star: Pin | None
    heart: Pin | None
    leaf: Pin | None
    cloud: Pin | None
    moon: Pin | None
    menu: Pin | None

    def by_key(self) -> dict[Key, int]:
        return {key: pin for key in PANEL_KEYS if (pin := getattr(self, key.value)) is not None}


class Pins(Group, frozen=True):
    buttons: KeyPins
    leds: LedPins
    buzzer: Pin | None
    big_button: Pin | None

    def button_pins(self) -> dict[Key, int]:
        big = {} if self.big_button is None else {Key.BIG: self.big_button}
        return self.buttons.by_key() | big


class ReaderSettings(Group, frozen=True):
    kind: Literal["pn532", "pcsc", "rc522", "none"]
    port: str | None
    reset_pin: Pin
    irq_pin: Pin | None


class DigitsSettings(Group, frozen=True):
    enabled: bool
    bus: Annotated[int, Meta(ge=0, le=255)]
    address: Literal["0x70", "0x71", "0x72", "0x73", "0x74", "0x75", "0x76", "0x77"]
    brightness: Annotated[int, Meta(ge=1, le=16)]


class WebSettings(Group, frozen=True):
    enabled: bool
    host: str
    port: Annotated[int, Meta(ge=0, le=65535)]
    metrics: bool


class TableSettings(Group, frozen=True):
    language: Annotated[str, one_of(languages)]
    sound: bool
    volume: Annotated[int, Meta(ge=0, le=100)]
    rotation: Literal[0, 90, 180, 270]
    pins: Pins
    reader: ReaderSettings
    digits: DigitsSettings
    web: WebSettings
    speaker: Annotated[str, one_of(lambda: _SPEAKERS, or_matching=_SOUND_CARD_ID)] = "auto"
    turn_portrait: bool = True
    place: Literal["cafe", "home"] = "cafe"
    music: bool = True
    calm: bool = False
    name: Annotated[str, Meta(max_length=40)] | None = None

    @property
    def table_name(self) -> str:
        return self.name or socket.gethostname()

    def conflicts(self) -> Iterator[Conflict]:
        pins = dict(_pins_in(self.pins, "pins"))
        if self.reader.kind == "rc522":
            pins["reader.reset_pin"] = self.reader.reset_pin
            pins["reader.irq_pin"] = self.reader.irq_pin
        for first, second, number in repeats(pins):
            message = _("Pin {pin} is used twice, by {first} and {second}. Give one a free pin.")
            yield Conflict((first, second), message.format(pin=number, first=first, second=second))
        for taken, message in self._buses_in_use():
            for key, pin in pins.items():
                if pin in taken:
                    yield Conflict((key,), message.format(pin=pin))

    def _buses_in_use(self) -> Iterator[tuple[tuple[int, ...], str]]:
        """Yields the pins of each bus in use, with the message for a setting that takes one."""
        if self.reader.kind == "pn532" and self.reader.port in _HEADER_PORTS:
            message = _("Pin {pin} is needed by the reader, on the UART. Choose a free pin.")
            yield _UART_PINS, message
        if self.reader.kind == "rc522":
            yield _SPI_PINS, _("Pin {pin} is needed by the reader, on SPI. Choose a free pin.")
        if self.digits.enabled:
            message = _("Pin {pin} is needed by the digits, on I2C. Choose a free pin.")
            yield _I2C_PINS_BY_BUS.get(self.digits.bus, ()), message


def _pins_in(group: Group, key: str) -> Iterator[tuple[str, int | None]]:
    for name in group.__struct_fields__:
        member = getattr(group, name)
        if isinstance(member, Group):
            yield from _pins_in(member, f"{key}.{name}")
        else:
            yield f"{key}.{name}", member
