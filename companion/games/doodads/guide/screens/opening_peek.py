"""The peek at one recipe that everyone has before the first turn."""

from collections.abc import Mapping

from companion.games.doodads.guide.notes import IS_PEEK_DUE
from companion.games.doodads.phrases import Prompt
from companion.games.doodads.screens.base import DoodadsScreen, phones_key
from companion.table.screen import Action
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import _
from hardware.keys import Key


class OpeningPeek(DoodadsScreen):
    def prompt(self) -> str:
        return Prompt.PEEK_AT_THE_BOARD.words

    def actions(self) -> Mapping[Key, Action]:
        start = Action(_("Start"), "icons/next", self.start)
        return {**phones_key(self.play, Key.LEAF), Key.MOON: start}

    def draw(self, scene: Scene) -> None:
        story(scene, "doodads/setup-peek", _("One peek each"), self.prompt(), "doodads/workshop")

    def start(self) -> None:
        self.play.notes[IS_PEEK_DUE] = False
        self.play.show()
