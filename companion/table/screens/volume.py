"""The volume, as a family at home sets it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.table.screen import Action, Screen
from companion.table.table import Table
from companion.ui import palette
from companion.ui.layout import corner, inside, right_of, under
from companion.ui.scene import Scene, draw
from companion.ui.widgets import TITLE, card, numeral, title
from companion.words import N_, _
from hardware.keys import Key

VOLUME_STEP = 10
HOW_LOUD = N_("Is this loud enough?")


def volume_keys(volume: int, set_volume: Callable[[int], None]) -> dict[Key, Action]:
    actions = {}
    if volume > 0:
        softer = partial(set_volume, max(0, volume - VOLUME_STEP))
        actions[Key.STAR] = Action(_("Softer"), "icons/softer", softer, repeats=True)
    if volume < 100:
        louder = partial(set_volume, min(100, volume + VOLUME_STEP))
        actions[Key.HEART] = Action(_("Louder"), "icons/louder", louder, repeats=True)
    return actions


def draw_volume(scene: Scene, volume: int, is_on: bool, set_volume: Callable[[int], None]) -> None:
    page = under(TITLE, gap=22, height=256)
    card(scene, page)
    icon = corner(page, 150, left=26, top=20)
    steps = right_of(icon, gap=34, width=484, top=4, height=210)
    scene.picture("icons/sound-on" if is_on else "icons/sound-off", icon)
    draw(scene, numeral(str(volume)), under(icon, gap=8, height=60))
    lit = palette.TEAL if is_on else palette.GREY
    for number, column in enumerate(steps.columns(10, gap=10), 1):
        level, step = number * VOLUME_STEP, inside(column, bottom=0, height=30 + 18 * number)
        scene.plate(step, lit if level <= volume else palette.MIST, radius=10, outline=palette.INK)
        scene.touchable(column, partial(set_volume, level))


def mute_action(table: Table) -> Action:
    label = _("Sound on") if table.is_muted else _("Sound off")
    picture = "icons/sound-on" if table.is_muted else "icons/sound-off"
    return Action(label, picture, lambda: table.mute(not table.is_muted))


class FamilyVolume(Screen):
    """A change lasts until the family walks away, unless a grown-up keeps it."""

    def actions(self) -> Mapping[Key, Action]:
        table = self.table
        actions = volume_keys(table.volume, self._set) | {Key.LEAF: mute_action(table)}
        if table.volume != table.own_settings.volume:
            actions[Key.CLOUD] = Action(_("Keep"), "icons/lock", self._keep, needs_grown_up=True)
        return actions | {Key.MOON: Action(_("Done"), "icons/yes", table.back)}

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/backdrop")
        title(scene, _(HOW_LOUD))
        draw_volume(scene, self.table.volume, not self.table.is_muted, self._set)

    def speech(self) -> Sequence[str]:
        return [_(HOW_LOUD)]

    def _set(self, volume: int) -> None:
        self.table.set_volume_for_visit(volume)
        self.table.repeat()

    def _keep(self) -> None:
        self.table.choose("table.volume", self.table.volume)
        self.table.set_volume_for_visit(None)
        self.table.sound("yes")
        self.table.back()
