"""What Doodads' screens in play have in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from companion.games.doodads import undo
from companion.games.doodads.dealer.pages import dealer_pages
from companion.games.doodads.pictures.money_row import money_row
from companion.games.doodads.rules.dealer.moves import Draw
from companion.games.doodads.rules.moves import Move, Roll
from companion.games.doodads.rules.options import Level
from companion.games.doodads.rules.state import Phase, State
from companion.table.screen import Action, Screen
from companion.table.screens.in_play import PlayScreen
from companion.table.screens.pages import Pages
from companion.ui.scene import Scene
from companion.words import _


class DoodadsScreen(PlayScreen[State, Move]):
    is_aside = False
    """An aside is opened over another screen, and its sixth key goes back there."""

    @abstractmethod
    def prompt(self) -> str:
        """What the screen asks, in print and aloud."""

    def speech(self) -> Sequence[str]:
        return [self.prompt()]

    def undo_step(self) -> Callable[[], None] | None:
        """What the menu's Undo does here."""
        return undo.last_step(self.play)

    def help_screen(self) -> Screen:
        if self.state.options.level is Level.DEALER:
            return Pages(self.table, "dealer-help", dealer_pages)
        return super().help_screen()

    def menu_action(self) -> Action | None:
        if self.is_aside:
            return Action(_("Back"), "icons/back", self.table.back)
        return super().menu_action()

    def draw_room(self, scene: Scene, lit: str | None = None) -> None:
        """The backdrop, and everyone's money if the companion keeps it."""
        play = self.play
        scene.backdrop("doodads/stall" if self.state.phase is Phase.MARKET else "doodads/workshop")
        back = 3 if play.moves and isinstance(play.moves[-1], Roll | Draw) else 2
        away = self.table.phones.seated - self.table.phones.connected
        money_row(scene, self.state.money, play.states[-back:][0].money, lit, away)
