"""The count of three, two, one before the egg is released."""

from collections.abc import Callable, Mapping, Sequence

from companion.games.dodo.phrases import COUNT, Say
from companion.games.dodo.pictures.characters import Mood, draw_dodo
from companion.games.dodo.pictures.gauges import SIDE
from companion.games.dodo.pictures.mountain import dodo_place, draw_egg, draw_mountain, egg_at
from companion.games.dodo.rules.game import Egg
from companion.table.cues import Beep, Digits, Lights, digits_counting_down
from companion.table.screen import Action, Screen
from companion.table.table import Table
from companion.ui import palette, type_scale
from companion.ui.scene import Scene
from companion.ui.widgets import card
from companion.words import _
from hardware.keys import FIVE_KEYS, Key


class CountIn(Screen):
    moving_seconds = len(COUNT)

    def __init__(self, table: Table, egg: Egg, release: Callable[[], None], built: int = 0) -> None:
        super().__init__(table)
        self._is_real, self._release, self._built = egg is Egg.REAL, release, built
        self._counted = 0
        self.timers.set("count", 1, self._count)

    def actions(self) -> Mapping[Key, Action]:
        return {}

    def draw(self, scene: Scene) -> None:
        draw_mountain(scene, self._built, marked=None)
        draw_dodo(scene, dodo_place(), Mood.WAVING, self.age, self.table.is_calm)
        draw_egg(scene, egg_at(0), 0)
        card(scene, SIDE)
        number, rest = SIDE.inset(14, 8).split_top(164)
        scene.text(str(len(COUNT) - self._counted), number, type_scale.GIANT, palette.BERRY)
        picture, words = rest.split_top(104)
        scene.picture("dodo/tip-the-dodo" if self._is_real else "dodo/screen-egg", picture)
        caption = _("Then tip the dodo!") if self._is_real else Say.HERE_IT_COMES.words
        scene.text(caption, words, type_scale.NOTE)

    def speech(self) -> Sequence[str]:
        return [_(COUNT[self._counted])]

    def beeps(self) -> Sequence[Beep]:
        return [Beep(self.opened_at + second, 0.12, 660) for second in range(len(COUNT))]

    def lights(self) -> Sequence[Lights]:
        return [Lights(self.opened_at, frozenset((*FIVE_KEYS[: 1 + 2 * self._counted], Key.MENU)))]

    def digits(self) -> Sequence[Digits]:
        return digits_counting_down(self.opened_at, self.opened_at + len(COUNT))

    def _count(self) -> None:
        if self._counted < len(COUNT) - 1:
            self._counted += 1
            self.timers.reset("count")
        else:
            self.table.sound("release")
            self.table.say((Say.TIP_THE_DODO if self._is_real else Say.HERE_IT_COMES).words)
            self._release()
