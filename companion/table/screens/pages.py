"""A run of picture pages: a game's set-up, or how to play it."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from companion.table.screen import Action, Screen
from companion.table.table import Table
from companion.ui.geometry import STAGE
from companion.ui.layout import inside
from companion.ui.scene import Drawing, Scene
from companion.ui.widgets import pips, story
from companion.words import _
from hardware.keys import Key


class Page(NamedTuple):
    picture: Drawing
    heading: str
    words: str


class Pages(Screen):
    def __init__(
        self, table: Table, topic: str, pages: Callable[[], Sequence[Page]], number: int = 0
    ) -> None:
        super().__init__(table)
        self._topic, self._pages, self._number = topic, pages, number

    @property
    def name(self) -> str:
        return f"{self._topic}-{self._number + 1}"

    def actions(self) -> Mapping[Key, Action]:
        actions = {Key.LEAF: Action(_("Say it again"), "icons/speak", self.table.repeat)}
        if self._number > 0:
            actions[Key.STAR] = Action(
                _("Previous"), "icons/back", lambda: self._turn(-1), repeats=True
            )
        if self._number < len(self._pages()) - 1:
            actions[Key.MOON] = Action(_("Next"), "icons/next", lambda: self._turn(1), repeats=True)
        else:
            actions[Key.MOON] = Action(_("Done"), "icons/yes", self.table.back)
        return actions

    def draw(self, scene: Scene) -> None:
        pages = self._pages()
        story(scene, *pages[self._number])
        pips(scene, inside(STAGE, bottom=8, width=400, height=16), len(pages), self._number)

    def draw_what_may_follow(self, scene: Scene) -> None:
        for page in self._pages()[self._number + 1 :][:1]:
            story(scene, *page)

    def speech(self) -> Sequence[str]:
        return [self._pages()[self._number].words]

    def _turn(self, step: int) -> None:
        self._number += step
