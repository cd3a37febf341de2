"""What the kiosk's screens share, and what outlasts each of them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from msgspec import Struct, field

from companion.kiosk.hotspot_watch import HotspotWatch
from companion.kiosk.monitor import Monitor
from companion.kiosk.pin import PinLock
from companion.kiosk.settings import KioskSettings
from companion.kiosk.speaker_watch import SpeakerWatch
from companion.system.requests import System
from companion.table.game import Game
from companion.table.screen import Screen
from companion.table.shelf import Lid, Shelf
from companion.table.table import Table
from companion.ui.speaker import Speaker


class Errand(Struct, eq=False):
    """Slow work that staff have asked for."""

    outcome: Callable[[], Screen] | None = None
    """Builds the screen for its result or its failure, once it has ended."""

    def end(self, outcome: Callable[[], Screen]) -> None:
        self.outcome = outcome


class Kiosk(Struct):
    table: Table
    shelf: Shelf[Game[Any, Any]]
    data: Path
    config: Path | None
    system: System | None
    speaker: Speaker
    lock: PinLock
    monitor: Monitor
    stop: Callable[[], None]
    """Ends the program. On an installed table, systemd starts it again."""
    find_addresses: Callable[[], Sequence[str]]
    is_pin_put_off: bool = False
    are_questions_put_off: bool = False
    speaker_watch: SpeakerWatch | None = None
    errands: list[Errand] = field(default_factory=list)
    """Those whose outcome staff have yet to see."""
    hotspot_watch: HotspotWatch | None = None

    @property
    def settings(self) -> KioskSettings:
        return self.table.settings.of("kiosk", KioskSettings)

    @property
    def has_been_played(self) -> bool:
        return any(map(self.table.store.latest, self.shelf.lids))

    @property
    def games(self) -> list[Game[Any, Any]]:
        return list(self.shelf.values())

    @property
    def offered_lids(self) -> list[Lid]:
        hidden = self.settings.hidden_games
        return [lid for name, lid in self.shelf.lids.items() if name not in hidden]

    @property
    def offered(self) -> list[Game[Any, Any]]:
        return [self.shelf[lid.name] for lid in self.offered_lids]

    def greet(self, uid: str) -> None:
        """Lets a tile that is laid outside any game say hello."""
        greetings = (game.tile_greeting(uid) for game in self.offered)
        if greeting := next(filter(None, greetings), None):
            self.table.start_over(greeting)
