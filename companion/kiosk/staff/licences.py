"""The licence notices: a page of credits, and then the packages."""

from collections.abc import Mapping, Sequence
from functools import partial
from math import ceil

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.licences import Package, packages
from companion.kiosk.staff.base import StaffScreen, work_then
from companion.system.service import places
from companion.table.screen import Action
from companion.ui import palette, type_scale
from companion.ui.layout import inside, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import N_, _
from hardware.keys import Key

_CARD = under(TITLE, gap=12, width=768, height=286)
_LIST, _FOOT = _CARD.inset(12, 10).split_top(222)
_ROWS, _COLUMNS = 7, 2
_CREDITS = (
    ("icons/dice", N_("Program, art and sounds"), "Table Companion", "MIT"),
    ("icons/book", N_("Lettering"), "Fredoka One, © 2011 Milena B Brandao", "SIL OFL 1.1"),
    ("icons/speak", N_("English voice"), "Piper cori, Bryce Beattie; LibriVox", "Public domain"),
    (
        "icons/speak",
        N_("French voice"),
        "Kokoro-82M, hexgrad; SIWIS, University of Edinburgh",
        "Apache-2.0\nCC BY 4.0",
    ),
    ("icons/speak", N_("German voice"), "Pico, SVOX AG; Android Open Source Project", "Apache-2.0"),
)


def open_licences(kiosk: Kiosk) -> None:
    work_then(kiosk, packages, partial(Licences, kiosk))


class Licences(StaffScreen):
    def __init__(self, kiosk: Kiosk, installed: Sequence[Package]) -> None:
        super().__init__(kiosk)
        self._packages = installed
        self._page, self._pages = 0, 1 + ceil(len(installed) / (_ROWS * _COLUMNS))

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Action(_("Previous"), "icons/back", partial(self._turn, -1), True),
            Key.HEART: Action(_("Next"), "icons/next", partial(self._turn, 1), True),
            Key.MOON: Action(_("Done"), "icons/yes", self.table.back),
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, _("Licences") + f" {self._page + 1}/{self._pages}")
        card(scene, _CARD)
        if self._page:
            _draw_packages(scene, self._packages[(self._page - 1) * _ROWS * _COLUMNS :])
        else:
            _draw_credits(scene)
        picture, words = inside(_FOOT, top=4).split_left(44)
        scene.picture("kiosk/licence", picture)
        where = _("The packages' own notices and licences are with them, in {folder}.")
        scene.text(where.format(folder=places.PROGRAM), words, type_scale.SMALL, palette.SLATE)

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % self._pages


def _draw_credits(scene: Scene) -> None:
    rows = _LIST.rows(len(_CREDITS), gap=3)
    for row, (picture, part, makers, licence) in zip(rows, _CREDITS, strict=True):
        scene.plate(row, palette.PAPER, radius=10)
        icon, rest = row.inset(6, 0).split_left(40)
        left, rest = rest.split_left(170)
        middle, right = rest.split_left(370)
        scene.picture(picture, icon.inset(3))
        scene.text(_(part), left.inset(6, 0), type_scale.SMALL, palette.BERRY, "left")
        scene.text(makers, middle, type_scale.SMALL, align="left")
        scene.text(licence, right, type_scale.SMALL, palette.DEEP_BLUE, "right")


def _draw_packages(scene: Scene, shown: Sequence[Package]) -> None:
    rows = [row for column in _LIST.columns(_COLUMNS, gap=8) for row in column.rows(_ROWS, gap=3)]
    for row, package in zip(rows, shown, strict=False):
        scene.plate(row, palette.SAND if package.is_copyleft else palette.PAPER, radius=10)
        left, right = row.inset(8, 0).split_left(190)
        scene.text(f"{package.name} {package.version}", left, type_scale.SMALL, align="left")
        scene.text(package.licence or "?", right, type_scale.SMALL, palette.DEEP_BLUE, "right")
