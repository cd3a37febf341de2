"""The home screen: a card for each game."""

from collections.abc import Mapping, Sequence
from functools import partial

from companion.kiosk.first_start import first_question
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import Languages
from companion.kiosk.resting import Attract
from companion.kiosk.staff_door import StaffDoor
from companion.kiosk.welcome import Welcome
from companion.table.bookmark import can_continue
from companion.table.family import has_keepsakes
from companion.table.phrases import KioskSays
from companion.table.screen import Action, Screen, TileWatch
from companion.table.screens.album import album_key
from companion.table.screens.lobby import Lobby
from companion.table.shelf import Lid
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside, right_of, under
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.ui.widgets import TITLE, card, cover_and_page, title
from companion.words import _, languages
from hardware.keys import FIVE_KEYS, Key

_TITLE = inside(TITLE, width=472)
_STAFF_NOTE = right_of(_TITLE, gap=8, width=150, top=2, height=54)
_CARDS = under(_TITLE, gap=18, width=768, height=254)


def first_screen(kiosk: Kiosk) -> Screen:
    wants_pin = kiosk.system is not None and not (kiosk.is_pin_put_off or kiosk.lock.is_set)
    return (first_question(kiosk) or Welcome(kiosk)) if wants_pin else Home(kiosk)


class Home(StaffDoor):
    takes_tiles = True
    tile_watch = TileWatch.IDLE

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        self._lids = dict(zip(FIVE_KEYS, kiosk.offered_lids, strict=False))
        self._has_languages = len(languages()) > 1
        self._patience = kiosk.settings.attract_after

    def actions(self) -> Mapping[Key, Action]:
        actions = {
            key: Action(lid.title, lid.icon, partial(self._open, lid))
            for key, lid in self._lids.items()
        }
        if has_keepsakes(self.table):  # Only then are the games loaded for their pictures.
            actions = album_key(self.kiosk.offered, Key.CLOUD) | actions
        if self._has_languages:
            switch = Action(_("Language"), "icons/language", self._ask_language)
            actions.setdefault(Key.MOON, switch)
        return actions

    def draw(self, scene: Scene) -> None:
        scene.backdrop("table/home")
        if not self.draw_hold(scene, _TITLE):
            title(scene, KioskSays.WELCOME.words, _TITLE)
        self._draw_staff_note(scene)
        boxes = _CARDS.centred_row(len(self._lids), 250, gap=14)
        for box, (key, lid) in zip(boxes, self._lids.items(), strict=True):
            card(scene, box)
            cover, rest = box.inset(8).split_top(160)
            scene.picture(lid.cover, cover)
            scene.text(lid.title, rest.split_top(46)[0], type_scale.DISPLAY)
            key_badge(scene, key, Box.around((box.centre[0], box.bottom), 58))
            if can_continue(self.table.store, lid.name):
                ribbon = inside(box, left=10, top=10, width=124, height=28)
                scene.plate(ribbon, palette.YELLOW, radius=14, outline=palette.INK, thickness=2)
                scene.text(_("Continue"), ribbon.inset(8, 2), type_scale.SMALL)
            scene.touchable(box, key)

    def draw_what_may_follow(self, scene: Scene) -> None:
        for lid in self._lids.values():
            cover_and_page(scene, lid.cover)

    def speech(self) -> Sequence[str]:
        return [KioskSays.WELCOME.words]

    def patience(self) -> float:
        return self._patience

    def on_idle(self) -> None:
        self.table.forget_guests()
        self.table.start_over(Attract(self.kiosk))

    def on_tag(self, uid: str) -> None:
        self.kiosk.greet(uid)

    def _open(self, lid: Lid) -> None:
        Lobby(self.kiosk.shelf[lid.name]).enter()

    def _ask_language(self) -> None:
        is_at_home = self.table.is_at_home
        self.table.open(Languages(self.table, is_kept=is_at_home, needs_grown_up=is_at_home))

    def _draw_staff_note(self, scene: Scene) -> None:
        fault = next((found for found in self.kiosk.monitor.findings() if found.is_fault), None)
        if fault or any(errand.outcome for errand in self.kiosk.errands):
            icon, words = ("warning", fault.topic) if fault else ("stopwatch", _("Task ended"))
            scene.plate(_STAFF_NOTE, palette.PAPER, radius=12, outline=palette.BERRY)
            call, rest = _STAFF_NOTE.inset(6, 5).rows(2)
            picture, topic = rest.split_left(24)
            scene.text(_("Tell the staff"), call, type_scale.SMALL, palette.BERRY)
            scene.picture(f"icons/{icon}", picture)
            scene.text(words, topic, type_scale.SMALL)
