"""Backing up to a USB stick, and looking for the backups on one."""

from collections.abc import Sequence
from functools import partial

from companion.kiosk.backup import make_backup
from companion.kiosk.kiosk import Kiosk
from companion.kiosk.pictures import vignette
from companion.kiosk.staff.base import Message, StaffCards, work_then
from companion.kiosk.staff.restoring import WhichBackup
from companion.kiosk.stick import Saved, backups_in, clear_unfinished, next_backup, number_of
from companion.store.store import CATCH_UP_SECONDS
from companion.system.requests import System, SystemRefused
from companion.table.game import Page
from companion.table.screens.choice import Option
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _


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
            clear_unfinished(stick)
            path = next_backup(stick, self.table.own_settings.table_name)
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
            raise SystemRefused(_("There is no backup on this stick."))
        return found


def _draw_way(source: str, target: str, scene: Scene, box: Box) -> None:
    if box.width < 100:
        scene.picture(target, box)
        return
    left, right = box.columns(2, gap=48)
    scene.picture(source, left)
    scene.picture("icons/next", Box.around(box.centre, 46))
    scene.picture(target, right)
