"""The table on a laptop, with its panel and its tiles drawn in the window."""

from contextlib import ExitStack

from companion.app.assembly import Assembly, Parts, assemble
from companion.settings.table import TableSettings
from companion.table.controls import Controls
from companion.table.simulated.laptop import TRAY, Laptop, page
from companion.table.simulated.tiles import SimulatedTags, enrolled, stickers
from companion.table.simulated.tray import Tray
from companion.ui.art import Size
from companion.ui.display import Window
from hardware.readers.pn532 import Pn532Reader
from hardware.sim.pn532 import Pn532Emulator


def laptop_window(size: Size | None, has_tray: bool) -> Window:
    shown = page(has_tray)
    return Window(size or (round(shown.width), round(shown.height)), shown)


def assemble_laptop(
    parts: Parts, window: Window, controls: Controls, has_tray: bool, cleanup: ExitStack
) -> tuple[Assembly, Laptop]:
    leds = parts.settings.of("table", TableSettings).pins.leds.by_key()
    parts.display = laptop = Laptop(
        window, controls, lambda key: key in leds and parts.pins.is_lit(leds[key])
    )
    table = _assemble_with_tray(parts, laptop, cleanup) if has_tray else assemble(parts, cleanup)
    return table, laptop


def _assemble_with_tray(parts: Parts, laptop: Laptop, cleanup: ExitStack) -> Assembly:
    emulator = cleanup.enter_context(Pn532Emulator())
    parts.reader, parts.tags = Pn532Reader(emulator.port), SimulatedTags()
    table = assemble(parts, cleanup)
    uids = stickers(table.tiles().faces)
    parts.tags.replace_tags(enrolled(uids))
    laptop.tray = Tray(TRAY, table.tiles, uids, emulator, parts.chance)
    return table
