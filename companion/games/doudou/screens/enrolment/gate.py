"""Keeps stray presses away from an enrolled box."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.games.doudou.boxes import Boxes
from companion.games.doudou.phrases import Say
from companion.games.doudou.screens.base import Spoken
from companion.games.doudou.screens.enrolment.box_pages import enrolment
from companion.table.screen import Action
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.layout import corner, left_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE_ROW, card, pips
from companion.words import N_, _
from hardware.keys import Key

KEY_NAMES = {
    Key.STAR: N_("Star"),
    Key.HEART: N_("Heart"),
    Key.LEAF: N_("Leaf"),
    Key.CLOUD: N_("Cloud"),
    Key.MOON: N_("Moon"),
}


def enrol_key(table: Table, key: Key) -> dict[Key, Action]:
    """Returns the Enrol key, or no key once staff have a PIN and a box is enrolled."""
    if table.has_staff_pin and Boxes(table).known():
        return {}

    def begin() -> None:
        table.open(GrownUps(table) if Boxes(table).known() else enrolment(table))

    return {key: Action(_("Enrol tiles"), "icons/sticker", begin)}


class GrownUps(Spoken):
    """Keeps young children out by asking for the five keys in an order that must be read."""

    moving_seconds = 0.0

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        self._order = table.chance.sample(list(KEY_NAMES), len(KEY_NAMES))
        # The order is never straight along the row, since children run a finger along it.
        while self._order in (list(KEY_NAMES), list(reversed(KEY_NAMES))):
            table.chance.shuffle(self._order)
        self._pressed = 0

    def own_actions(self) -> Mapping[Key, Action]:
        return {
            key: Action(_(name), "icons/lock", partial(self._press, key))
            for key, name in KEY_NAMES.items()
        }

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        self.draw_prompt(scene, Say.GROWN_UPS.words)
        page = under(TITLE_ROW, gap=22, right=34, width=390, height=262)
        picture = left_of(page, gap=20, width=340, top=4, height=250)
        scene.picture("doudou/stickers", picture)
        scene.picture("icons/lock", corner(picture, 110, left=14, bottom=-10))
        card(scene, page)
        heading, rest = page.inset(18, 14).split_top(76)
        order, dots = rest.split_top(128)
        scene.text(_("To change the tiles, press these keys in order:"), heading, type_scale.PROSE)
        names = ", ".join(_(KEY_NAMES[key]) for key in self._order)
        scene.text(names, order, type_scale.DISPLAY, palette.BERRY)
        pips(scene, dots.inset(0, 4), len(self._order), self._pressed)

    def speech(self) -> Sequence[str]:
        return [Say.GROWN_UPS.words]

    def _press(self, key: Key) -> None:
        if key is not self._order[self._pressed]:
            self.table.sound("oops")
            self.table.back()
            return
        self._pressed += 1
        if self._pressed == len(self._order):
            self.table.replace(enrolment(self.table))
