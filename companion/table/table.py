"""The table as screens see it. They may read all of it, and change it only through its verbs."""

import random
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any, Final

from msgspec import Struct

from companion.settings.load import LoadedSettings
from companion.settings.table import TableSettings
from companion.store.store import Store
from companion.table.notes import Note, Notes
from companion.table.state.announcements import Announcements, Notice
from companion.table.state.current_game import CurrentGame, GameAtTable, PlayAtTable
from companion.table.state.guests import Guests
from companion.table.state.memory import Memory
from companion.table.state.panel import PanelState
from companion.table.state.screen_stack import ScreenStack, Stackable
from companion.table.state.tally import Tally
from companion.table.state.time import Time
from companion.table.tags import TagBook
from companion.ui.scene import Drawing
from companion.words import use_language
from hardware.keys import Key

if TYPE_CHECKING:  # The home screen does not wait for it to load.
    from companion.table.phones import Phones

USUAL_PATIENCE = 5 * 60.0
MENU_PATIENCE = 2 * 60.0
"""The patience outside a game. It is also how long the staff menu stays unlocked."""

Work = Callable[[], None]

_GUESTS_VOLUME = Note[int | None]("volume", default=None)


class Services(Struct, frozen=True):
    """What the wiring lends to screens."""

    tags: TagBook
    chance: random.Random
    later: Callable[[Work], None]
    in_background: Callable[[Work], None]
    phones: Callable[[], "Phones"]
    has_staff_pin: Callable[[], bool]
    phrase_seconds: Callable[[str], float]


class Table:
    """Only the loop's thread may touch it. Other threads go through `later`."""

    __slots__ = (
        "_announcements",
        "_current",
        "_guests",
        "_memory",
        "_panel",
        "_screens",
        "_services",
        "_time",
        "tally",
    )

    def __init__(
        self,
        services: Services,
        time: Time,
        memory: Memory,
        panel: PanelState,
        screens: ScreenStack[Any],
        current: CurrentGame[Any, Any],
        announcements: Announcements,
    ) -> None:
        self._services, self._time, self._memory, self._panel = services, time, memory, panel
        self._screens, self._current, self._announcements = screens, current, announcements
        self._guests = Guests(memory)
        self.tally: Final = Tally()

    # Time and chance

    @property
    def now(self) -> float:
        """While an input is handled, this is the time of its edge. While drawing, the present."""
        return self._time.now

    @property
    def active_at(self) -> float:
        """When someone last did something."""
        return self._time.active_at

    @property
    def patience(self) -> float:
        return self.game.patience if self.game else MENU_PATIENCE

    @property
    def chance(self) -> random.Random:
        """Dice and shuffles come from here, so that a test can seed them."""
        return self._services.chance

    # Settings and storage

    @property
    def settings(self) -> LoadedSettings:
        return self._memory.settings

    @property
    def own_settings(self) -> TableSettings:
        return self.settings.of("table", TableSettings)

    def choose(self, setting: str, value: object) -> None:
        """Keeps a choice made in a menu, such as `table.volume`."""
        self._memory.choose(setting, value)

    @property
    def is_at_home(self) -> bool:
        return self.own_settings.place == "home"

    @property
    def is_calm(self) -> bool:
        """Whether motion and alarms are to be toned down."""
        return self.own_settings.calm

    @property
    def family(self) -> Notes:
        """Notes on the players. At home they are stored, and in a café they last for the visit."""
        return self._guests.household if self.is_at_home else self._guests.visit

    @property
    def visit(self) -> Notes:
        """Notes that last until the players walk away, or the table is switched off."""
        return self._guests.visit

    @property
    def has_staff_pin(self) -> bool:
        return self._services.has_staff_pin()

    @property
    def store(self) -> Store:
        return self._memory.store

    def unseen_writes(self) -> AbstractContextManager[None]:
        """No frame waits for what this block stores, because it changes nothing in view."""
        return self._memory.unseen_writes()

    # The panel, the reader and the phones

    @property
    def held(self) -> Mapping[Key, float]:
        """The keys that are down, and since when."""
        return self._panel.held

    @property
    def stuck(self) -> frozenset[Key]:
        return self._panel.stuck

    @property
    def tags(self) -> TagBook:
        return self._services.tags

    @property
    def resting_tag(self) -> str | None:
        """The UID of the tag that lies on the reader."""
        return self._panel.resting_tag

    @property
    def reader_fault(self) -> str | None:
        return self._panel.reader_fault

    @property
    def can_read_tiles(self) -> bool:
        return self.own_settings.reader.kind != "none" and self.reader_fault is None

    @property
    def phones(self) -> "Phones":
        return self._services.phones()

    # Screens

    @property
    def screen(self) -> Stackable:
        top: Stackable = self._screens.top
        return top

    def open(self, screen: Stackable) -> None:
        """Puts a screen on top of this one, to which `back` returns."""
        self._screens.push(screen)

    def replace(self, screen: Stackable) -> None:
        self._screens.replace_top(screen)

    def start_over(self, screen: Stackable) -> None:
        """Closes every screen and shows this one, from which `back` goes home."""
        self._screens.replace_all(screen)

    def back(self) -> None:
        if self._screens.has_one_beneath:
            self._screens.pop()
        else:
            self.home()

    def home(self) -> None:
        """Puts any game aside, so that it can be continued, and shows the home screen."""
        self._screens.replace_all()
        self._current.change_to(None)

    def once_uncovered(self, work: Work) -> None:
        """Does the work now, or when the open menus and secret screens have been closed."""
        self._screens.once_uncovered(work)

    # The game

    @property
    def game(self) -> GameAtTable | None:
        return self._current.game

    @property
    def play(self) -> PlayAtTable | None:
        """It is set before a play's first screen is built, and until the players leave."""
        return self._current.play

    def take_up(self, game: GameAtTable, play: PlayAtTable | None = None) -> None:
        """Brings a game to the table, and puts aside any other play. `Play` calls this itself."""
        self._current.change_to(game, play)

    # Sounds and notices

    def sound(self, name: str) -> None:
        """Plays assets/sounds/NAME.wav in place of the key's click."""
        self._announcements.add_sound(name)

    def repeat(self) -> None:
        """Says the screen's phrases again."""
        self._announcements.ask_to_repeat()

    def say(self, *phrases: str) -> None:
        """Says something once. If the screen's speech changes too, that follows it."""
        self._announcements.add_aside(phrases)

    def seconds_to_say(self, phrase: str) -> float:
        """The length of the phrase's clip, in the language in use."""
        return self._services.phrase_seconds(phrase)

    @property
    def quiet_at(self) -> float:
        """When the voice will have finished what it has begun. Wait for it in `keep_up`."""
        return self._announcements.quiet_at

    def tell(self, words: str, picture: Drawing) -> None:
        """Shows and says something over the screen, until the next input or for a few seconds."""
        self._announcements.show_notice(words, picture, self.now)
        self.sound("oops")

    @property
    def notice(self) -> Notice | None:
        return self._announcements.notice

    @property
    def is_muted(self) -> bool:
        return self._announcements.is_muted

    @property
    def is_silent(self) -> bool:
        return self.is_muted or not self.own_settings.sound

    def mute(self, is_muted: bool) -> None:
        self._announcements.mute(is_muted)

    @property
    def volume(self) -> int:
        chosen = self.visit[_GUESTS_VOLUME]
        return self.own_settings.volume if chosen is None else chosen

    def set_volume_for_visit(self, volume: int | None) -> None:
        """None goes back to the volume in the settings."""
        self.visit[_GUESTS_VOLUME] = volume

    def forget_guests(self) -> None:
        """Ends the visit, and takes back what was chosen for it: a language, or no sound."""
        self._guests.end_visit()
        self.mute(False)
        use_language(self.own_settings.language)

    # Threads

    def later(self, work: Work) -> None:
        """Runs the work on the loop's thread. It is safe to call this from any thread."""
        self._services.later(work)

    def in_background(self, work: Work) -> None:
        """Runs slow work on another thread, from which it comes back through `later`."""
        self._services.in_background(work)
