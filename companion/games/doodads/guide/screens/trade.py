"""The Trade phase, under its clock."""

from collections.abc import Mapping

from companion.games.doodads.guide.screens.phase_page import PhasePage
from companion.games.doodads.screens.trading import UnderTheClock
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key


class TradePage(UnderTheClock, PhasePage):
    def own_actions(self) -> Mapping[Key, Action]:
        restart = Action(_("We traded"), "doodads/trade", self.play.clock.restart)
        leaf = self.go_on_action() if self.play.clock.is_paused else restart
        return {Key.STAR: restart, Key.HEART: restart, Key.LEAF: leaf}

    def open_extras(self) -> None:
        if not self.state.money:
            self.play.clock.restart()
        super().open_extras()

    def draw_detail(self, scene: Scene, box: Box) -> None:
        self.draw_clock(scene, box)
