"""What a screen is: a picture, a meaning for each key, and what it does as time passes."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from companion.table.cues import Beep, Digits, Lights
from companion.table.table import Table
from companion.table.timers import Alarm, Timers, earliest
from companion.ui.scene import Drawing, Scene
from companion.words import _
from hardware.keys import Key

FRAME_SECONDS = 1 / 30


@dataclass(frozen=True)
class Action:
    """What a key does. The guard applies these properties to keys, touches and typing alike."""

    label: str
    picture: Drawing
    do: Callable[[], None]
    repeats: bool = False
    """Whether quick presses each count, as on a plus key. Otherwise a double press is one."""
    is_final: bool = False
    """Whether it throws something away. It then counts only after a second with no press."""
    needs_grown_up: bool = field(default=False, kw_only=True)
    """Whether its key must be held until a ring has filled, which a child's tap will not do."""


class TileWatch(Enum):
    """How often the reader is polled. Each poll costs a little, so a table at rest makes few."""

    EAGER = auto()
    IDLE = auto()
    DOZING = auto()


class Screen(ABC):
    """Methods that return something are called often, and must change nothing."""

    takes_tiles = False
    tile_watch = TileWatch.EAGER
    """This counts only if it takes tiles. A screen that is not eager ignores piles and phones."""
    is_secret = False
    """A secret screen has steady LEDs, no speech, and one sound for every key."""
    is_dim = False
    """Whether the backlight is turned down, on a screen that has one."""
    keeps_time_when_covered = False
    """Whether its timers, beeps and digits go on beneath the menu."""
    deaf_seconds = 0.0
    """Presses are ignored this long after opening: they were meant for the screen before."""
    moving_seconds = 0.0
    """The picture is redrawn at the full frame rate for this long after opening."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.opened_at = table.now
        # A released game may use the name `timers` for something of its own.
        self.timers = self.__timers = Timers(lambda: table.now)

    @property
    def name(self) -> str:
        """Names the screen in logs and screenshots."""
        return re.sub(r"(?<=[a-z])(?=[A-Z])", "-", type(self).__name__).lower()

    @property
    def age(self) -> float:
        return self.table.now - self.opened_at

    @abstractmethod
    def actions(self) -> Mapping[Key, Action]:
        """What the five keys do now."""

    @abstractmethod
    def draw(self, scene: Scene) -> None:
        """Draws the stage. The table adds the strip of keys beneath it."""

    def draw_what_may_follow(self, scene: Scene) -> None:  # noqa: B027
        """Draws what a press may bring next, in a scene that is got ready but never shown.

        It must depend on no secret, or the time that a frame takes would give that away.
        """

    def menu_action(self) -> Action | None:
        return Action(_("Back"), "icons/back", self.table.back)

    def speech(self) -> Sequence[str]:
        """Phrases to say, when the screen opens and whenever they change."""
        return ()

    def music_track(self) -> str | None:
        """Names the loop in assets/music that plays while this screen is on top."""
        return None

    def redraw_in(self) -> float | None:
        """The seconds until the picture changes by itself, or None if it stands still."""
        return FRAME_SECONDS if self.age < self.moving_seconds else None

    def lights(self) -> Sequence[Lights] | None:
        """None lights the keys that do something."""
        return None

    def beeps(self) -> Sequence[Beep]:
        return ()

    def digits(self) -> Sequence[Digits]:
        return ()

    def runs_clock(self) -> bool:
        """Whether the game clock may run while this screen is showing."""
        return False

    def patience(self) -> float | None:
        """The seconds without an input or a timer before `on_idle`. None waits for ever."""
        return self.table.patience

    def on_idle(self) -> None:
        self.table.home()
        self.table.forget_guests()

    def on_tag(self, uid: str) -> None:  # noqa: B027
        """A tag has arrived. This is called only if the screen `takes_tiles`."""

    def on_tag_left(self, uid: str) -> None:  # noqa: B027
        """A tag has been lifted. This is called only if the screen `takes_tiles`."""

    def on_covered(self) -> None:  # noqa: B027
        """Another screen is about to open on top of this one."""

    def on_uncovered(self) -> None:  # noqa: B027
        """The screen that was on top of this one has gone back to it."""

    def keep_up(self) -> None:  # noqa: B027
        """Called as the screen is first shown, and again whenever anything may have changed.

        A screen follows what it does not control here, such as a phone's move or a held key.
        """

    def deadline(self) -> float | None:
        """One more timer, which is worked out afresh each time: when to call `on_deadline`."""
        return None

    def on_deadline(self) -> None:
        """It must move the deadline, or leave the screen."""
        raise NotImplementedError(f"{self.name} set a deadline, so it needs on_deadline")

    def next_alarm(self) -> Alarm | None:
        due = self.deadline()
        return earliest(
            self.__timers.next_alarm(), None if due is None else Alarm(due, self.on_deadline)
        )


def key_actions(screen: Screen) -> dict[Key, Action]:
    actions = dict(screen.actions())
    if menu := screen.menu_action():
        actions[Key.MENU] = menu
    return actions
