"""The friendly page that stands in for a screen that failed."""

from collections.abc import Mapping, Sequence
from typing import Any

from companion.table.game import Game
from companion.table.screen import Action, Screen
from companion.table.screens.lobby import Lobby
from companion.table.table import Table
from companion.ui.scene import Scene
from companion.ui.widgets import story
from companion.words import N_, _
from hardware.keys import Key

OOPS = N_("Oops, we tripped!")


class Oops(Screen):
    deaf_seconds = 0.5

    def __init__(self, table: Table, game: Game[Any, Any] | None) -> None:
        super().__init__(table)
        self._game = game

    def actions(self) -> Mapping[Key, Action]:
        return {Key.STAR: Action(_("Go on"), "icons/next", self._go_on)}

    def draw(self, scene: Scene) -> None:
        words = _("Something went wrong on that screen. Your game is safe, and you can go on.")
        story(scene, "table/oops", _(OOPS), words)

    def speech(self) -> Sequence[str]:
        return [_(OOPS)]

    def _go_on(self) -> None:
        if self._game:
            Lobby(self._game).enter()
        else:
            self.table.home()
