"""Which table this is, and giving it a number."""

import re
import socket
from collections.abc import Mapping
from functools import partial

from companion.bundled import VERSION
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.staff.base import StaffScreen
from companion.kiosk.staff.licences import open_licences
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, left_of, side_page, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, numeral, title
from companion.words import _
from hardware.keys import Key

_PAGE = side_page(width=400)
_SHORT_NAME = 12
_NUMBERS = 100
_MOST_ADDRESSES = 2


class About(StaffScreen):
    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        self._addresses = kiosk.find_addresses()[:_MOST_ADDRESSES]

    def actions(self) -> Mapping[Key, Action]:
        kiosk, table = self.kiosk, self.table
        return {
            Key.STAR: Action(_("Name"), "kiosk/name-tag", lambda: table.open(NameTable(kiosk))),
            Key.HEART: Action(_("Licences"), "kiosk/licence", partial(open_licences, kiosk)),
            Key.MOON: Action(_("Done"), "icons/yes", table.back),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        _draw_sign(scene, left_of(_PAGE, gap=20, width=340), self.table.own_settings.table_name)
        card(scene, _PAGE)
        facts = (
            ("kiosk/sd-card", _("Version"), f"Table Companion {VERSION}"),
            ("kiosk/network", _("Address"), "\n".join(self._addresses) or _("No network")),
            ("kiosk/screen", _("Host name"), _in_short_words(socket.gethostname(), 24)),
        )
        rows = _PAGE.inset(16, 12).rows(len(facts), gap=4)
        for row, (picture, topic, value) in zip(rows, facts, strict=True):
            icon, words = row.split_left(84)
            scene.picture(picture, inside(icon, left=0, width=68))
            above, below = inside(words, top=6).split_top(24)
            scene.text(topic, above, type_scale.SMALL, palette.SLATE, "left")
            scene.text(value, below, type_scale.PROSE, align="left")


class NameTable(StaffScreen):
    """Offers "Table 1" and so on. Before the first comes the name that the settings give."""

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        settings = self.table.settings
        self._own_name = settings.without_choice("table.name")
        name = settings.value("table.name")
        number = re.search(r"\b[0-9]{1,2}$", str(name)) if name != self._own_name else None
        self._number = int(number[0]) if number else 0

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Previous"), "icons/minus", partial(self._count, -1), True),
            Key.HEART: Action(_("Next"), "icons/plus", partial(self._count, 1), True),
            Key.LEAF: Action(_("Ten more"), numeral("+10"), partial(self._count, 10), True),
            Key.MOON: Action(_("Save"), "icons/yes", self._save),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, _("What is this table called?"))
        sign = under(TITLE, gap=18, width=420, height=268)
        _draw_sign(scene, sign, str(self._name or socket.gethostname()))

    @property
    def _name(self) -> object:
        return _("Table {number}").format(number=self._number) if self._number else self._own_name

    def _count(self, step: int) -> None:
        self._number = (self._number + step) % _NUMBERS

    def _save(self) -> None:
        self.table.choose("table.name", self._name)
        self.table.back()


def _draw_sign(scene: Scene, box: Box, name: str) -> None:
    """The name on a stand, like a number on a café's table."""
    board, stand = box.split_top(box.height * 0.72)
    scene.plate(inside(stand, top=-10, width=22), palette.TAN, radius=6, outline=palette.INK)
    scene.plate(inside(stand, bottom=0, width=170, height=28), palette.BROWN, outline=palette.INK)
    card(scene, board, palette.TEAL)
    face = board.inset(14)
    scene.plate(face, palette.PAPER, radius=12, outline=palette.INK)
    size = type_scale.BANNER if len(name) <= _SHORT_NAME else type_scale.LEAD
    scene.text(_in_short_words(name, 16), face.inset(10), size, palette.BERRY)


def _in_short_words(name: str, letters: int) -> str:
    """Lettering wraps only at spaces, and a host name has none."""
    return re.sub(rf"\S{{{letters}}}(?=\S)", "\\g<0>\n", name)
