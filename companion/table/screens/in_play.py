"""The base of a game's screens in play, and the menu behind them."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic

from companion.table.cues import Digits, digits_counting_down
from companion.table.lines import Script
from companion.table.play import Play
from companion.table.referee import Move, State
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Choice, Option
from companion.table.screens.pages import Pages
from companion.table.screens.volume import FamilyVolume, mute_action
from companion.ui.scene import Scene
from companion.words import N_, _
from hardware.keys import Key


class MenuSays(Script):
    WHAT_NOW = N_("What would you like to do?")
    RESUME = N_("The yellow star goes back to the game.")
    UNDO = N_("The red heart takes back the last step.")
    LEAVE = N_("The blue moon puts the game away for later.")


class PlayScreen(Screen, Generic[State, Move]):
    """The game clock runs while one of these is showing, and the digits follow a countdown."""

    def __init__(self, play: Play[State, Move]) -> None:
        super().__init__(play.table)
        self.play = play

    @property
    def state(self) -> State:
        return self.play.state

    def menu_action(self) -> Action | None:
        return Action(_("Menu"), "icons/menu", lambda: self.table.open(Menu(self)))

    def draw_what_may_follow(self, scene: Scene) -> None:
        Menu(self).draw(scene)

    def undo_step(self) -> Callable[[], None] | None:
        """What the menu's Undo does on this screen, or None if it is not offered."""
        return self.play.undo if self.play.can_undo else None

    def help_screen(self) -> Screen:
        return Pages(self.table, "help", self.play.game.help_pages)

    def runs_clock(self) -> bool:
        return True

    def redraw_in(self) -> float | None:
        clock = self.play.clock
        to_next_second = (-clock.seconds if clock.length is None else clock.left) % 1 or 1
        return super().redraw_in() or (to_next_second if clock.is_running else None)

    def digits(self) -> Sequence[Digits]:
        clock = self.play.clock
        if clock.ends_at is not None:
            return digits_counting_down(self.table.now, clock.ends_at)
        if clock.length is None or self.play.is_over:
            return ()
        return [Digits(-math.inf, math.ceil(round(clock.left, 3)))]


class Menu(Choice):
    def __init__(self, beneath: PlayScreen[Any, Any]) -> None:
        super().__init__(beneath.table)
        self._beneath = beneath

    def question(self) -> str:
        return MenuSays.WHAT_NOW.words

    def speech(self) -> Sequence[str]:
        can_undo = self._beneath.undo_step() is not None
        return [line.words for line in MenuSays if can_undo or line is not MenuSays.UNDO]

    def actions(self) -> Mapping[Key, Action]:
        table = self.table
        actions = {Key.STAR: Option(_("Resume"), "icons/play", table.back)}
        if undo := self._beneath.undo_step():
            actions[Key.HEART] = Option(_("Undo"), "icons/undo", undo)
        actions[Key.LEAF] = Option(_("Help"), "icons/book", self._open_help)
        if table.own_settings.sound and table.is_at_home:
            volume = Option(_("Volume"), "icons/sound-on", lambda: table.open(FamilyVolume(table)))
            actions[Key.CLOUD] = volume
        elif table.own_settings.sound:
            mute = mute_action(table)
            actions[Key.CLOUD] = Option(mute.label, mute.picture, mute.do)
        actions[Key.MOON] = Option(_("Leave"), "icons/home", table.home)
        return actions

    def _open_help(self) -> None:
        self.table.open(self._beneath.help_screen())
