"""What Doodads' screens in play have in common."""

from abc import abstractmethod
from collections.abc import Callable, Sequence

from companion.games.doodads.level import DoodadsPlay, level_of
from companion.games.doodads.pictures.money_row import money_row
from companion.games.doodads.rules.moves import Move, Roll
from companion.games.doodads.rules.state import Phase, State
from companion.table.cues import Digits
from companion.table.screen import Action, Screen
from companion.table.screens.choice import Option
from companion.table.screens.in_play import PlayScreen
from companion.ui.scene import Scene
from companion.words import _
from hardware.keys import Key


class DoodadsScreen(PlayScreen[State, Move]):
    is_aside = False
    """An aside is opened over another screen, and its sixth key goes back there."""
    shows_the_clock = False
    """Only the Trade page shows the clock and runs it, so paying and selling cost no time."""
    moves_of_chance: tuple[type, ...] = (Roll,)
    """These moves follow a purchase, whose price should still show beside the money."""

    @abstractmethod
    def prompt(self) -> str:
        """What the screen asks, in print and aloud."""

    def speech(self) -> Sequence[str]:
        return [self.prompt()]

    def undo_step(self) -> Callable[[], None] | None:
        return level_of(self.play).undo_step(self.play)

    def help_screen(self) -> Screen:
        return level_of(self.play).help_screen(self.play)

    def runs_clock(self) -> bool:
        return self.shows_the_clock

    def digits(self) -> Sequence[Digits]:
        return super().digits() if self.shows_the_clock else ()

    def menu_action(self) -> Action | None:
        if self.is_aside:
            return Action(_("Back"), "icons/back", self.table.back)
        return super().menu_action()

    def draw_room(self, scene: Scene, lit: str | None = None) -> None:
        """Draws the backdrop, and everyone's money if the table tracks it."""
        play = self.play
        scene.backdrop("doodads/stall" if self.state.phase is Phase.MARKET else "doodads/workshop")
        back = 3 if play.moves and isinstance(play.moves[-1], self.moves_of_chance) else 2
        away = self.table.phones.seated - self.table.phones.connected
        money_row(scene, self.state.money, play.states[-back:][0].money, lit, away)


def phones_key(play: DoodadsPlay, key: Key) -> dict[Key, Option]:
    """Returns the Phones key, or no key if this game or this table has no phones."""
    phones = play.table.phones
    return {key: Option(_("Phones"), "icons/phone", phones.invite)} if phones.is_offered else {}
