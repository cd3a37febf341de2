"""The staff menu."""

from collections.abc import Sequence

from companion.kiosk.kiosk import Kiosk
from companion.kiosk.staff.about import About
from companion.kiosk.staff.base import StaffCards, open_errands, work_then
from companion.kiosk.staff.chart import Chart
from companion.kiosk.staff.date import SetDate
from companion.kiosk.staff.login import Login
from companion.kiosk.staff.options import StaffSettings
from companion.kiosk.staff.pin_pad import ChoosePin, ask_for_pin
from companion.kiosk.staff.report import Health
from companion.kiosk.staff.self_test import FirstSelfTest, start_self_test
from companion.kiosk.staff.shut_down import ShutDown
from companion.kiosk.staff.update import open_updates
from companion.kiosk.staff.usb import open_usb
from companion.system.requests import System
from companion.table.game import TileSet
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.table.unfinished import waiting_statistics
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene
from companion.words import _


def open_staff_menu(kiosk: Kiosk) -> None:
    is_new_table = kiosk.system and not (kiosk.lock.is_set or kiosk.has_been_played)

    def let_in() -> None:
        kiosk.table.start_over(StaffMenu(kiosk))
        if is_new_table:
            kiosk.table.open(FirstSelfTest(kiosk))
        open_errands(kiosk)

    ask_for_pin(kiosk, let_in)


class StaffMenu(StaffCards):
    deaf_seconds = 0.4

    def question(self) -> str:
        return _("Staff menu")

    def options(self) -> Sequence[Option]:
        kiosk, table = self.kiosk, self.table
        login = Option(_("Login"), "kiosk/keyboard", lambda: table.open(Login(kiosk)))
        date = Option(_("Date"), "kiosk/calendar", lambda: table.open(SetDate(kiosk)))
        return [
            Option(_("Health"), self._draw_health, lambda: table.open(Health(kiosk))),
            Option(_("Settings"), "icons/cog", lambda: table.open(StaffSettings(kiosk))),
            Option(_("Plays"), "icons/chart", self._open_chart),
            Option(_("Shut down"), "icons/power", lambda: table.open(ShutDown(kiosk))),
            Option(_("Self-test"), "icons/press", lambda: start_self_test(kiosk)),
            *(self._enrolment(tiles) for game in kiosk.games if (tiles := game.tiles())),
            Option(_("Backup"), "icons/usb", lambda: open_usb(kiosk)),
            Option(_("New PIN"), "icons/lock", lambda: table.open(ChoosePin(kiosk, table.back))),
            *([login, date, self._update(kiosk.system)] if kiosk.system else []),
            Option(_("About"), "kiosk/about", lambda: table.open(About(kiosk))),
        ]

    def menu_action(self) -> Action:
        return Action(_("Leave"), "icons/home", self.table.home)

    def _update(self, system: System) -> Option:
        return Option(_("Update"), "kiosk/parcel", lambda: open_updates(self.kiosk, system))

    def _enrolment(self, tiles: TileSet) -> Option:
        return Option(_("Tiles"), "icons/sticker", lambda: self.table.open(tiles.enrolment()))

    def _open_chart(self) -> None:
        kiosk, store = self.kiosk, self.table.store
        waiting = [day for game in kiosk.games for day in waiting_statistics(store, game.name)]
        work_then(kiosk, store.statistics, lambda days: Chart(kiosk, [*days, *waiting]))

    def _draw_health(self, scene: Scene, box: Box) -> None:
        scene.picture("icons/health", box)
        if any(finding.is_fault for finding in self.kiosk.monitor.findings()):
            size = box.height / 2
            scene.picture("icons/warning", corner(box, size, right=0, bottom=0))
