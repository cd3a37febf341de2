"""The staff's page, in brief and in pictures. It names choices, not the keys that reach them."""

import math
from functools import partial
from typing import NamedTuple

from companion.kiosk.pin import PIN_LENGTH
from companion.kiosk.staff_door import HOLD_SECONDS
from companion.printing import print_scale
from companion.printing.measuring import line_across
from companion.printing.sheets import Sheet, whole_sheet
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner, inside
from companion.ui.scene import Scene
from companion.ui.strip import LOOKS
from companion.words import _
from hardware.keys import PANEL_KEYS, Key

_BAND_HEIGHT, _ROW_HEIGHT = 7, 16.5


class Entry(NamedTuple):
    picture: str
    heading: str
    words: str


def sheets(name: str) -> list[Sheet]:
    """An empty name leaves a line to write on."""
    return [whole_sheet(_("Staff card"), partial(_page, name))]


def _page(name: str, scene: Scene, box: Box) -> None:
    head, rest = box.split_top(24)
    _head(scene, head, name)
    rest = _entries(scene, rest, _every_day(), across=2)
    way_in, rest = _band(scene, rest, _("Staff menu"), palette.SKY).split_top(19)
    _way_in(scene, way_in)
    rest = _entries(scene, rest, _menu(), across=3)
    rest = _band(scene, rest, _("If something is wrong"), palette.PINK)
    rest = _entries(scene, rest, _troubles(), across=2)
    _forgotten_pin(scene, _band(scene, rest, _("A forgotten PIN"), palette.SAND))


def _head(scene: Scene, box: Box, name: str) -> None:
    picture, rest = box.split_left(28)
    scene.picture("kiosk/cafe", inside(picture, left=0, width=22))
    title, line = rest.split_top(8)
    scene.text(_("For staff"), title, print_scale.HEADING, palette.SLATE, "left")
    if name:
        scene.text(name, inside(line, bottom=2), print_scale.TITLE, align="left")
    else:
        label, blank = inside(line, bottom=3, height=6).split_left(30)
        scene.text(_("This table:"), label, print_scale.HEADING, align="left")
        line_across(scene, (blank.x, blank.bottom), blank.width)


def _band(scene: Scene, box: Box, title: str, colour: palette.Colour) -> Box:
    """Returns the room that is left."""
    band, rest = inside(box, top=1.5).split_top(_BAND_HEIGHT)
    scene.plate(band, colour, radius=2)
    scene.text(title, band.inset(3, 0), print_scale.HEADING, align="left")
    return rest


def _entries(scene: Scene, box: Box, entries: list[Entry], *, across: int) -> Box:
    """Returns the room that is left."""
    down = math.ceil(len(entries) / across)
    block, rest = box.split_top(down * _ROW_HEIGHT)
    cells = [cell for row in block.rows(down) for cell in row.columns(across, gap=2)]
    for entry, cell in zip(entries, cells, strict=False):
        picture, beside = cell.inset(0, 1).split_left(13)
        heading, words = beside.split_top(5.4)
        scene.picture(entry.picture, picture.inset(1))
        scene.text(entry.heading, inside(heading, left=1), print_scale.NAME, align="left")
        scene.text(entry.words, inside(words, left=1), print_scale.SMALL, palette.SLATE, "left")
    return rest


def _way_in(scene: Scene, box: Box) -> None:
    panel, words = box.split_left(76)
    panel = inside(panel, left=1, right=4, bottom=1, height=12)
    scene.plate(panel, palette.SAND, radius=3)
    for key, place in zip(PANEL_KEYS, panel.inset(1.5).columns(len(PANEL_KEYS)), strict=True):
        scene.picture(LOOKS[key].face, place)
        if key is Key.MENU:
            scene.picture("doudou/hand", corner(place, 10, top=-7, right=-1))
    how = _(
        "On the home screen, hold the black key for {seconds} seconds, let go, and enter the PIN "
        "({presses} presses). “More” shows further choices."
    ).format(seconds=round(HOLD_SECONDS), presses=PIN_LENGTH)
    scene.text(how, inside(words, top=2), print_scale.PROSE, align="left")


def _forgotten_pin(scene: Scene, box: Box) -> None:
    picture, words = box.inset(0, 1).split_left(14)
    scene.picture("kiosk/sd-card", inside(picture, left=1, right=2, top=3, height=18))
    before = _(
        "Switch off, and put the table's SD card in a laptop. In its table-companion folder, save "
        "a plain text file named kiosk.yaml, with today's date in this line:"
    )
    after = _(
        "If the table has its own kiosk.yaml, add the line to a copy of it. Put the card back and "
        "switch on. The table asks for a new PIN, and keeps its games and tiles."
    )
    above, rest = words.split_top(9)
    line, below = rest.split_top(6)
    scene.text(before, above, print_scale.SMALL, align="left")
    scene.text("reset_pin: 2027-01-31", line, print_scale.PROSE, palette.BERRY, "left")
    scene.text(after, below.split_top(9)[0], print_scale.SMALL, align="left")


def _every_day() -> list[Entry]:
    return [
        Entry("kiosk/bolt", _("On and off"), _("Use the wall switch. Games in progress are kept.")),
        Entry("table/resting", _("A dark screen"), _("The table is only resting. Press any key.")),
    ]


def _menu() -> list[Entry]:
    return [
        Entry("icons/health", _("Health"), _("What is wrong, and how to fix it.")),
        Entry("icons/cog", _("Settings"), _("Language, volume, games, phones and their hotspot.")),
        Entry("icons/chart", _("Plays"), _("How often each game was played.")),
        Entry("icons/power", _("Shut down"), _("Before you move the table or take out its card.")),
        Entry("icons/press", _("Self-test"), _("Try the keys, lights, sound and reader.")),
        Entry("icons/sticker", _("Tiles"), _("Enrol a box, or replace a lost sticker.")),
        Entry("icons/usb", _("Backup"), _("Save to a stick, restore, or copy tiles or settings.")),
        Entry("icons/lock", _("New PIN"), _("Change it. Do not write it on this card.")),
        Entry("kiosk/keyboard", _("Login"), _("For whoever looks after the table.")),
        Entry("kiosk/about", _("About"), _("The table's name, version and address.")),
        Entry("kiosk/parcel", _("Update"), _("Install a new version from a stick, or go back.")),
        Entry("kiosk/calendar", _("Date"), _("Set it if the table has no network.")),
    ]


def _troubles() -> list[Entry]:
    not_saving = _("Open “Health”. A game in progress is lost if you switch off.")
    no_reader = _("Check its cable. Meanwhile, guests can use the keys.")
    no_sound = _("Open “Health”. Check quiet mode and the volume in “Settings”.")
    return [
        Entry("icons/warning", _("Tell the staff"), _("Open “Health”. Guests can play meanwhile.")),
        Entry("icons/press", _("A key is stuck"), _("Free the key, and clean around it.")),
        Entry("icons/reader-off", _("Tile reader is off"), no_reader),
        Entry("icons/not-saving", _("Not saving"), not_saving),
        Entry("icons/sound-off", _("No sound"), no_sound),
        Entry("kiosk/screen", _("A frozen screen"), _("Switch off and on at the wall.")),
    ]
