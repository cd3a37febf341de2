"""The wiring diagram: the Pi's header, and what the settings join to each pin, as SVG."""

from collections.abc import Iterator
from typing import NamedTuple
from xml.sax.saxutils import escape

from companion.settings.table import TableSettings
from companion.system import header
from companion.ui import palette
from companion.ui.palette import Colour
from companion.ui.strip import LOOKS
from hardware.keys import PANEL_KEYS

_WIDTH, _TOP, _ROW = 1180, 104, 36
_MIDDLE = _WIDTH // 2
_RAILS = {"3V3": palette.ORANGE, "5V": palette.RED, "GND": palette.INK}
_DARK = (palette.SLATE, palette.PURPLE, palette.DEEP_BLUE)
_GUARD = "1 kΩ"


class Branch(NamedTuple):
    """The chain of parts that is wired to one pin, from the header outwards."""

    parts: tuple[str, ...]
    colour: Colour
    ends_at: str | None = None


def branches(settings: TableSettings) -> dict[int, Branch]:
    """Maps each position on the header to what is wired to it."""
    signals = [(pin, branch) for pin, branch in _signals(settings) if pin is not None]
    on_gpio = {header.position_of(pin): branch for pin, branch in signals}
    return on_gpio | dict(_reader(settings)) | dict(_power(settings))


def diagram(settings: TableSettings) -> str:
    used, notes = branches(settings), list(_notes(settings))
    notes_top = _TOP + 20 * _ROW + 20
    height = notes_top + len(notes) * 24 + 8
    drawn = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {height}" '
        f'font-family="sans-serif" font-size="14" text-anchor="middle">',
        _box(_MIDDLE, height // 2, _WIDTH, height, palette.PAPER, "none"),
        _text(_MIDDLE, 30, "Table Companion: wiring", size=24),
        _text(_MIDDLE, 58, "The Pi from above, with pin 1 at the SD card's end."),
        _box(_MIDDLE, _TOP + 19 * _ROW // 2, 250, 20 * _ROW + 14, palette.MINT, palette.FOREST),
        *(_text(_MIDDLE, notes_top + 24 * line, note) for line, note in enumerate(notes)),
        *_room_for_the_display(),
    ]
    for position, name in header.pin_names().items():
        side, y = (-1 if position % 2 else 1), _row_of(position)
        if position in used:
            drawn += _branch(used[position], side, y)
        fill = _RAILS.get(name, palette.GOLD if position in used else palette.WHITE)
        x = _MIDDLE + side * 106
        drawn += [
            _box(x, y, 26, 26, fill, radius=2 if position == 1 else 13),
            _text(x, y, str(position), palette.WHITE if name == "GND" else palette.INK, 13),
            _text(_MIDDLE + side * 52, y, name.replace("GPIO", "GPIO ")),
        ]
    return "\n".join([*drawn, "</svg>\n"])


def _signals(settings: TableSettings) -> Iterator[tuple[int | None, Branch]]:
    pins = settings.pins
    for key, pin in pins.buttons.by_key().items():
        yield pin, Branch((_GUARD, f"{key.value} button"), LOOKS[key].colour, "GND")
    for key, pin in pins.leds.by_key().items():
        # Each key has a fixed channel, so that leaving one LED out moves no other's wires.
        channel = PANEL_KEYS.index(key) + 1
        driver = f"ULN2803 {channel}B/{channel}C"
        yield pin, Branch((driver, f"{key.value} LED"), LOOKS[key].colour, "LED +")
    yield pins.buzzer, Branch(("330 Ω", "buzzer"), palette.TAN, "GND")
    yield pins.big_button, Branch((_GUARD, "big button"), palette.PINK, "GND")
    if settings.digits.enabled and (data := {0: 0, 1: 2}.get(settings.digits.bus)) is not None:
        for pin, leg in ((data, "SDA"), (data + 1, "SCL")):
            yield pin, Branch(("level shifter", f"digits {leg}"), palette.DEEP_BLUE)


def _reader(settings: TableSettings) -> Iterator[tuple[int, Branch]]:
    for position, leg in header.reader_legs(settings.reader).items():
        yield position, Branch((f"{settings.reader.kind.upper()} {leg}",), palette.PURPLE)


def _power(settings: TableSettings) -> Iterator[tuple[int, Branch]]:
    if settings.digits.enabled:
        yield 9, Branch(("digits GND",), palette.DEEP_BLUE)
        yield (
            1 if settings.reader.kind == "rc522" else 17,
            Branch(("shifter's 3.3 V",), palette.MIST),
        )
    if settings.pins.big_button is not None:
        yield header.BIG_BUTTON_GROUND, Branch(("big button's GND",), palette.MIST)
    if settings.pins.leds.by_key():
        yield header.DRIVER_GROUND, Branch(("ULN2803 GND",), palette.MIST)
    yield header.BUTTONS_GROUND, Branch(("buttons' GND",), palette.MIST)


def _notes(settings: TableSettings) -> Iterator[str]:
    yield "Put each resistor at the Pi's end of its wire. Pins take 3.3 V only."
    if settings.pins.leds.by_key():
        yield "LED + is the LEDs' own 5 V or 12 V supply. Join its minus to the ULN2803's GND."
    if settings.digits.enabled:
        yield (
            "The digits' VCC and the shifter's high side take 5 V: "
            "from pin 4 if there is no Touch Display 2, or else from a 5 V supply."
        )


def _room_for_the_display() -> Iterator[str]:
    first, middle, last = map(_row_of, header.TOUCH_DISPLAY_PLUG)
    x = _MIDDLE + 298
    yield _box(x, middle, 290, last - first + 26, palette.SAND, palette.TAN)
    yield _text(x, first, "red, to pin 2")
    yield _text(x, middle, "Kept free for Touch Display 2's plug")
    yield _text(x, last, "black, to pin 6")
    for y, colour in ((first, palette.RED), (last, palette.INK)):
        line = f'stroke="{colour}" stroke-width="2" stroke-dasharray="4"'
        yield f'<path d="M{_MIDDLE + 106} {y}H{x - 70}" {line}/>'


def _row_of(position: int) -> int:
    return _TOP + (position - 1) // 2 * _ROW


def _branch(branch: Branch, side: int, y: int) -> Iterator[str]:
    centres = [_MIDDLE + side * (220 + 156 * place) for place in range(len(branch.parts))]
    end = centres[-1] + (side * 100 if branch.ends_at else 0)
    yield f'<path d="M{_MIDDLE + side * 106} {y}H{end}" stroke="{palette.INK}" stroke-width="2"/>'
    for x, part in zip(centres, branch.parts, strict=True):
        fill = branch.colour if x == centres[-1] else palette.MIST
        yield _box(x, y, 134, 26, fill)
        yield _text(x, y, part, palette.WHITE if fill in _DARK else palette.INK)
    if branch.ends_at == "GND":
        bars = "".join(f"M{end + side * 5 * n} {y - 10 + 3 * n}v{20 - 6 * n}" for n in range(3))
        yield f'<path d="{bars}" stroke="{palette.INK}" stroke-width="2"/>'
    elif branch.ends_at:
        yield _box(end, y, 8, 8, palette.RED)
    if branch.ends_at:
        yield _text(end + side * 36, y, branch.ends_at)


def _box(
    x: int, y: int, width: int, height: int, fill: str, line: str = palette.INK, radius: int = 8
) -> str:
    return (
        f'<rect x="{x - width // 2}" y="{y - height // 2}" width="{width}" height="{height}" '
        f'rx="{radius}" fill="{fill}" stroke="{line}"/>'
    )


def _text(x: int, y: int, words: str, colour: str = palette.INK, size: int = 14) -> str:
    return f'<text x="{x}" y="{y + 5}" fill="{colour}" font-size="{size}">{escape(words)}</text>'
