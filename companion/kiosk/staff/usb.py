"""Backing up to a USB stick, and restoring from one."""

from collections.abc import Mapping, Sequence
from functools import partial

from babel.dates import format_date

from companion.kiosk.backup import make_backup, stage_restore
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.languages import locale_in_use
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import Message, StaffCards, StaffScreen, shortened, work_then
from companion.kiosk.stick import Saved, backups_in, next_backup, number_of
from companion.store.store import CATCH_UP_SECONDS
from companion.system.requests import System, SystemRefused
from companion.table.game import Page
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import inside
from companion.ui.scene import Scene, draw
from companion.ui.widgets import STORY_PICTURE, numeral, story
from companion.words import _
from hardware.keys import Key

RESTART_SECONDS = 3.0


def open_usb(kiosk: Kiosk) -> None:
    def page() -> Page:
        words = _('Only an installed table uses a USB stick. Here, run "companion backup".')
        return Page(vignette("icons/usb", "icons/help", "icons/book"), _("Backup"), words)

    system = kiosk.system
    kiosk.table.open(UsbStick(kiosk, system) if system else Message(kiosk, "no-usb", page))


class UsbStick(StaffCards):
    def __init__(self, kiosk: Kiosk, system: System) -> None:
        super().__init__(kiosk)
        self._system = system

    def question(self) -> str:
        return _("Plug in a USB stick, then choose")

    def options(self) -> Sequence[Option]:
        kiosk = self.kiosk
        back_up = partial(work_then, kiosk, self._back_up, self._backed_up)
        look = partial(work_then, kiosk, self._look, partial(WhichBackup, kiosk, self._system))
        return [
            Option(_("Back up"), partial(_draw_way, "kiosk/sd-card", "icons/usb"), back_up),
            Option(_("Restore"), partial(_draw_way, "icons/usb", "kiosk/sd-card"), look),
        ]

    def _back_up(self) -> int:
        self.table.store.flush(CATCH_UP_SECONDS)
        with self._system.usb_stick() as stick:
            path = next_backup(stick)
            make_backup(path, self.kiosk.data, self.kiosk.config)
        return number_of(path)

    def _backed_up(self, number: int) -> Message:
        def page() -> Page:
            words = _("This is backup number {number}. You can pull the stick out.").format(
                number=number
            )
            return Page(vignette("icons/usb", "kiosk/sd-card", "icons/yes"), _("Backed up"), words)

        return Message(self.kiosk, "backed-up", page)

    def _look(self) -> list[Saved]:
        with self._system.usb_stick() as stick:
            found = backups_in(stick)
        if not found:
            raise SystemRefused(
                _("There is no backup on this stick. It must not be inside a folder.")
            )
        return found


class WhichBackup(StaffCards):
    def __init__(self, kiosk: Kiosk, system: System, found: Sequence[Saved]) -> None:
        super().__init__(kiosk)
        self._system, self._found = system, found

    def question(self) -> str:
        return _("Which backup? The newest is first")

    def options(self) -> Sequence[Option]:
        return [
            Option(_day(saved), partial(_draw_saved, saved), partial(self._ask, saved))
            for saved in self._found
        ]

    def _ask(self, saved: Saved) -> None:
        self.table.open(ConfirmRestore(self.kiosk, self._system, saved))


class ConfirmRestore(StaffScreen):
    deaf_seconds = 0.4

    def __init__(self, kiosk: Kiosk, system: System, saved: Saved) -> None:
        super().__init__(kiosk)
        self._system, self._saved = system, saved

    def actions(self) -> Mapping[Key, Action]:
        kiosk = self.kiosk
        restore = partial(work_then, kiosk, self._stage, lambda _nothing: Restarting(kiosk))
        return {
            Key.STAR: Action(_("Cancel"), "icons/no", self.table.back),
            Key.MOON: Action(_("Restore"), "icons/undo", restore, is_final=True),
        }

    def draw(self, scene: Scene) -> None:
        words = _("Games, tiles, settings and the PIN all become those in the backup.")
        picture = vignette("icons/undo", "icons/usb", "kiosk/sd-card", palette.PINK)
        story(scene, picture, _("Restore this backup?"), words)
        label = inside(STORY_PICTURE, bottom=-16, width=380, height=38)
        scene.plate(label, palette.WHITE, radius=label.height, outline=palette.INK)
        scene.text(shortened(self._saved.name, longest=32), label.inset(14, 3), type_scale.NOTE)

    def _stage(self) -> None:
        with self._system.usb_stick() as stick:
            stage_restore(stick / self._saved.name, self.kiosk.data)


class Restarting(StaffScreen):
    is_harmless = True

    def __init__(self, kiosk: Kiosk) -> None:
        super().__init__(kiosk)
        self.timers.set("restart", RESTART_SECONDS, kiosk.stop)

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        words = _("You can pull the stick out. The table will be back in a moment.")
        story(scene, vignette("icons/again", "icons/usb", "icons/yes"), _("Restarting"), words)


def _day(saved: Saved) -> str:
    return format_date(saved.made, "short", locale=locale_in_use()) if saved.made else "?"


def _draw_saved(saved: Saved, scene: Scene, box: Box) -> None:
    scene.picture("icons/usb" if saved.made else "icons/warning", box)
    if saved.number and box.height > 100:
        draw(scene, numeral(str(saved.number)), Box(box.centre[0] + 10, box.bottom - 52, 52, 52))


def _draw_way(source: str, target: str, scene: Scene, box: Box) -> None:
    if box.width < 100:
        scene.picture(target, box)
        return
    left, right = box.columns(2, gap=48)
    scene.picture(source, left)
    scene.picture("icons/next", Box.around(box.centre, 46))
    scene.picture(target, right)
