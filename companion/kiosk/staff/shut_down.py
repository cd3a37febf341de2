"""Shutting the table down."""

from collections.abc import Mapping, Sequence

from companion.kiosk.staff.base import StaffCards, StaffScreen, work_then
from companion.table.screen import Action
from companion.table.screens.choice import Option
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import Key

_SAVE_SECONDS = 5.0


class ShutDown(StaffCards):
    def question(self) -> str:
        return _("Shut the table down?")

    def options(self) -> Sequence[Option]:
        return [
            Option(_("Stay on"), "icons/players", self.table.back),
            Option(_("Shut down"), "icons/power", self._shut_down, is_final=True),
        ]

    def _shut_down(self) -> None:
        kiosk, system = self.kiosk, self.kiosk.system
        if system is None:
            kiosk.stop()
            return

        def work() -> None:
            kiosk.table.store.flush(_SAVE_SECONDS)
            system.shut_down()

        work_then(kiosk, work, lambda _nothing: Goodnight(kiosk))


class Goodnight(StaffScreen):
    is_harmless = True

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def menu_action(self) -> None:
        return None

    def draw(self, scene: Scene) -> None:
        words = _("When the screen goes dark, switch off at the wall. To start, switch on again.")
        story(scene, "table/resting", _("Goodnight!"), words)
