"""What the Trade phase's page has at every level."""

from companion.games.doodads import trade_clock
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.pictures.trade import trade_gauge
from companion.games.doodads.screens.base import DoodadsScreen
from companion.table.screen import Action
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.words import _


class UnderTheClock(DoodadsScreen):
    shows_the_clock = True

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        trade_clock.wind_up_if_unused(play)

    def prompt(self) -> str:
        return trade_clock.prompt(self.play)

    def draw_clock(self, scene: Scene, box: Box) -> None:
        trade_gauge(scene, box, trade_clock.whole_seconds(self.play), self.play.clock.length)

    def go_on_action(self) -> Action:
        return Action(_("Go on"), "icons/play", self.play.clock.resume)
