"""What a game must provide to be played at the table."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple

from companion.table.family import Keepsake
from companion.table.notes import Notes
from companion.table.play import Play
from companion.table.referee import Move, Referee, State
from companion.table.screen import Action, Screen
from companion.table.screens.pages import Page
from companion.table.shelf import Lid
from companion.table.table import USUAL_PATIENCE, Table
from companion.ui.palette import Colour
from companion.ui.scene import Drawing
from hardware.keys import Key

if TYPE_CHECKING:  # The home screen does not wait for it to load.
    from companion.table.phones import PhonePage, Seat

__all__ = ["Game", "Page", "TileSet"]


class TileSet(NamedTuple):
    """A game's tagged tiles: how each looks, by id, and how to enrol them."""

    faces: Mapping[str, Drawing]
    back: Drawing
    enrolment: Callable[[], Screen]


class Game(ABC, Generic[State, Move]):
    """The module `companion.games.NAME.game` holds a subclass as `GAME`."""

    referee: Referee[State, Move]
    lid: Lid
    colour: Colour
    """A pale one, to stand behind the title."""
    patience = USUAL_PATIENCE
    """Seconds without an input before the game is put aside."""
    ending_seconds: float = 0
    """How long the ending takes to watch. After a power cut within it, it can be seen again."""

    def __init__(self, table: Table) -> None:
        self.table = table

    @property
    def name(self) -> str:
        return self.referee.name

    @property
    def title(self) -> str:
        return self.lid.title

    @property
    def cover(self) -> str:
        return self.lid.cover

    @cached_property
    def notes(self) -> Notes:
        """Unlike a play's notes, these last from one play to the next, as a best score must."""
        store, key = self.table.store, f"game/{self.name}"
        stored = store.recall(key)
        return Notes(
            stored if isinstance(stored, dict) else {},
            lambda: store.remember(key, self.notes.stored or None),
        )

    @abstractmethod
    def invitation(self) -> str:
        """One line that says what the game is about."""

    @abstractmethod
    def audience(self) -> str:
        """How many can play, and from what age."""

    @abstractmethod
    def setup_pages(self) -> Sequence[Page]: ...

    @abstractmethod
    def help_pages(self) -> Sequence[Page]: ...

    @abstractmethod
    def new_game_screen(self) -> Screen:
        """Asks for the options, and ends by calling `Play.begin`."""

    @abstractmethod
    def screen(self, play: Play[State, Move]) -> Screen:
        """The screen for the game as it stands."""

    @abstractmethod
    def undone(self, play: Play[State, Move]) -> Sequence[Move] | None:
        """The moves as they would be after an undo, or None if nothing can be undone."""

    def on_resumed(self, play: Play[State, Move]) -> None:
        """Called before an unfinished game is shown again."""

    def on_time_up(self, play: Play[State, Move]) -> None:
        """Called once, when a countdown on `play.clock` reaches zero."""

    def on_finished(self, play: Play[State, Move]) -> None:
        """Called as the last move is stored, and again if that is undone and another ends it."""

    def guide_pages(self) -> Sequence[Page]:
        """The steps that lead up to a first game. With none, the game offers no guide."""
        return ()

    def guided_game_screen(self) -> Screen:
        """Takes the place of `new_game_screen` after the guide."""
        return self.new_game_screen()

    def keepsakes(self) -> Sequence[Keepsake]:
        """Every picture that this game has a place for in the album."""
        return ()

    def tile_greeting(self, uid: str) -> Screen | None:
        """The screen for a tile that is laid outside any game, or None if it is not this game's."""
        return None

    def lobby_actions(self) -> Mapping[Key, Action]:
        """More keys for the game's first screen. Star, heart, leaf and cloud are taken."""
        return {}

    def phone_seats(self, play: Play[State, Move]) -> Sequence["Seat"]:
        """The seats that a phone may take."""
        return ()

    def phone_page(self, play: Play[State, Move], seat: str) -> "PhonePage":
        """All of it is sent to the seat's phone, so it holds only what that player may know."""
        raise NotImplementedError(f"{self.name} has seats for phones, so it needs phone_page")

    def tiles(self) -> TileSet | None:
        return None

    def phrases(self) -> Iterable[str]:
        """Everything that the game's own screens can say, so that each can have a voice clip."""
        return ()
