"""The "look away" page that comes before every secret screen."""

from collections.abc import Callable, Mapping

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.names import SEAT_KEYS, portrait
from companion.games.doodads.phrases import SeatPrompt
from companion.games.doodads.screens.base import DoodadsScreen
from companion.table.screen import Action, Screen
from companion.ui.layout import corner, left_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, card, title
from companion.words import _
from hardware.keys import Key

_SEAT = under(TITLE, gap=22, right=30, width=260, height=216)


class Curtain(DoodadsScreen):
    """Hides a secret screen until the seat presses its own key."""

    deaf_seconds = 0.4

    def __init__(self, play: DoodadsPlay, seat: str, secret: Callable[[], Screen]) -> None:
        super().__init__(play)
        self._seat, self._secret = seat, secret

    def prompt(self) -> str:
        return SeatPrompt.LOOK_AWAY.to(self._seat)

    def actions(self) -> Mapping[Key, Action]:
        return {SEAT_KEYS[self._seat]: Action(_("Only me"), "icons/eye", self._open)}

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene, self._seat)
        title(scene, self.prompt())
        scene.picture("table/look-away", left_of(_SEAT, gap=40, width=360, height=244))
        card(scene, _SEAT, lit=True)
        scene.picture(portrait(self._seat), _SEAT.inset(16))
        scene.picture("icons/eye", corner(_SEAT, 52, right=10, top=6))
        scene.touchable(_SEAT, SEAT_KEYS[self._seat])

    def _open(self) -> None:
        self.table.open(self._secret())
