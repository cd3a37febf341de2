"""Three, two, one: so that every fist opens at the same moment."""

from collections.abc import Callable, Mapping

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import DoodadsScreen
from companion.table.screen import Action, Screen
from companion.ui import palette, type_scale
from companion.ui.layout import right_of, under
from companion.ui.scene import Scene
from companion.ui.widgets import TITLE, title
from hardware.keys import Key

_COUNTS = (Prompt.ONE, Prompt.TWO, Prompt.THREE)
_LINGER_SECONDS = 2.5


class Countdown:
    """Counts down from three, on a timer of the screen that shows it."""

    get_ready, at_last = Prompt.GET_BIDS_READY, Prompt.SHOW_BIDS
    picture = "doodads/help-bids"

    def __init__(self, screen: Screen, at_zero: Callable[[], None] = lambda: None) -> None:
        self._screen, self._at_zero = screen, at_zero
        self.count = len(_COUNTS)
        screen.timers.set("count", 1, self._tick)

    @property
    def call(self) -> str:
        return (self.at_last, *_COUNTS)[self.count].words

    def skip(self) -> None:
        self.count = 0
        self._screen.timers.cancel("count")

    def _tick(self) -> None:
        self.count -= 1
        self._screen.table.sound("click" if self.count else "gavel")
        if self.count:
            self._screen.timers.reset("count")
        else:
            self._at_zero()

    def draw(self, scene: Scene) -> None:
        title(scene, self.get_ready.words if self.count else self.call)
        picture = under(TITLE, gap=10, left=20, width=340, height=240)
        scene.picture(self.picture, picture)
        disc = right_of(picture, gap=68, width=224, height=224)
        fill = palette.YELLOW if self.count else palette.MINT
        scene.plate(disc, fill, radius=disc.width, outline=palette.INK, thickness=5)
        if self.count:
            scene.text(str(self.count), disc.inset(14), type_scale.GIANT)
        else:
            scene.picture("doodads/pass", disc.inset(34))


class ShowBids(DoodadsScreen):
    """Counts down to a show of bids that the players settle with their own coins."""

    is_aside = True

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._countdown = Countdown(self, self._linger)

    def prompt(self) -> str:
        return self._countdown.call

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def draw(self, scene: Scene) -> None:
        self.draw_room(scene)
        self._countdown.draw(scene)

    def _linger(self) -> None:
        self.timers.set("linger", _LINGER_SECONDS, self.play.show)
