"""Staff give the table a Wi-Fi network of its own, for the players' phones."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.kiosk.hotspot_watch import HotspotWatch
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.pictures import switch, vignette
from companion.kiosk.staff.base import StaffScreen, work_then
from companion.system.requests import Hotspot
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.table.screens.wifi_details import draw_wifi_details
from companion.ui import palette, type_scale
from companion.ui.scene import Scene, draw
from companion.ui.widgets import STORY_PAGE, STORY_PICTURE, card, story
from companion.words import _
from hardware.keys import Key


def hotspot_option(kiosk: Kiosk, watch: HotspotWatch) -> Option:
    look = partial(_show_after, kiosk, watch, watch.look)
    return Option(_("Hotspot"), switch("icons/wifi", watch.hotspot is not None), look)


class HotspotSwitch(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, watch: HotspotWatch) -> None:
        super().__init__(kiosk)
        self._watch = watch

    @property
    def name(self) -> str:
        hotspot = self._watch.hotspot
        return f"hotspot-{'off' if hotspot is None else 'on' if hotspot.is_up else 'down'}"

    def actions(self) -> Mapping[Key, Action]:
        """On and off have different keys, so that pressing twice does not undo the first press."""
        watch, hotspot = self._watch, self._watch.hotspot
        actions = {Key.MOON: Action(_("Done"), "icons/yes", self.table.back)}
        on, off = (partial(self._switch, way) for way in (watch.switch_on, watch.switch_off))
        if hotspot is None:
            return actions | {Key.LEAF: Action(_("Switch on"), "icons/wifi", on)}
        if not hotspot.is_up:
            actions[Key.LEAF] = Action(_("Try again"), "icons/again", on)
        return actions | {Key.CLOUD: Action(_("Switch off"), "icons/no", off)}

    def draw(self, scene: Scene) -> None:
        hotspot = self._watch.hotspot
        if hotspot is None:
            words = _(
                "Switch it on, and phones join the table's own Wi-Fi. "
                "The table leaves the café's Wi-Fi until you switch it off."
            )
            picture = vignette("kiosk/cafe", "icons/phone", "icons/wifi", palette.SKY)
            story(scene, picture, _("The hotspot is off"), words)
        elif hotspot.is_up:
            _draw_on(scene, hotspot)
        else:
            words = _("It is switched on, but phones cannot join it. Try again to see why.")
            picture = vignette("icons/wifi", "icons/phone", "icons/warning", palette.PINK)
            story(scene, picture, _("The hotspot has stopped"), words)

    def _switch(self, way: Callable[[], None]) -> None:
        self.table.back()
        _show_after(self.kiosk, self._watch, way)


def _show_after(kiosk: Kiosk, watch: HotspotWatch, work: Callable[[], None]) -> None:
    work_then(kiosk, work, lambda _nothing: HotspotSwitch(kiosk, watch))


def _draw_on(scene: Scene, hotspot: Hotspot) -> None:
    scene.backdrop("table/backdrop")
    draw(scene, vignette("icons/wifi", "icons/phone", "icons/yes"), STORY_PICTURE)
    card(scene, STORY_PAGE)
    heading, rest = STORY_PAGE.inset(20, 14).split_top(48)
    scene.text(_("The hotspot is on"), heading, type_scale.HEADING, palette.BERRY)
    details, words = rest.split_top(116)
    draw_wifi_details(scene, details, hotspot.name, hotspot.password)
    advice = _("Players get a code for it when they press Phones. It has no internet.")
    scene.text(advice, words, type_scale.NOTE)
