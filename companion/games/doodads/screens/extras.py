"""What the More key offers at every level: its page, and an early end."""

from collections.abc import Callable, Mapping
from functools import partial

from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.phrases import Prompt
from companion.table.screen import Action
from companion.table.screens.choice import Choice, Option
from companion.words import _
from hardware.keys import Key


class ExtrasPage(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play.table)
        self.play = play

    def question(self) -> str:
        return Prompt.WHAT_ELSE.words

    def end_option(self, end: Callable[[], None]) -> Option:
        ask = partial(AgreeToEnd, self.play, end)
        return Option(_("End game"), "doodads/score", lambda: self.table.open(ask()))


class AgreeToEnd(Choice):
    backdrop = "doodads/workshop"

    def __init__(self, play: DoodadsPlay, end: Callable[[], None]) -> None:
        super().__init__(play.table)
        self._play, self._end = play, end

    def question(self) -> str:
        return Prompt.AGREE_TO_END.words

    def actions(self) -> Mapping[Key, Action]:
        return {
            Key.STAR: Option(_("We agree"), "doodads/score", self._end, is_final=True),
            Key.MOON: Option(_("Play on"), "doodads/build", self._play.show),
        }
