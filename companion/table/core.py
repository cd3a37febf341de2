"""The objects that own the table's state. The loop and app/ hold this; screens get `table`."""

from collections.abc import Callable
from typing import Any

from companion.settings.load import LoadedSettings
from companion.store.store import Store
from companion.table.game import Game
from companion.table.play import Play
from companion.table.screen import Screen
from companion.table.state.announcements import Announcements
from companion.table.state.current_game import CurrentGame
from companion.table.state.gesture import Gesture
from companion.table.state.memory import Memory
from companion.table.state.panel import PanelState
from companion.table.state.screen_stack import ScreenStack
from companion.table.state.time import Time
from companion.table.state.turns import Turns
from companion.table.table import Services, Table
from companion.table.timers import Alarm, earliest


class Core:
    def __init__(
        self,
        settings: LoadedSettings,
        store: Store,
        services: Services,
        first_screen: Callable[[], Screen],
        now: float,
    ) -> None:
        self.time = Time(now)
        self.memory = Memory(store, settings)
        self.panel = PanelState()
        self.screens = ScreenStack(first_screen)
        self.current: CurrentGame[Game[Any, Any], Play[Any, Any]] = CurrentGame()
        self.announcements = Announcements()
        self.gesture = Gesture()
        self.turns = Turns(self.memory)
        self.table = Table(
            services,
            self.time,
            self.memory,
            self.panel,
            self.screens,
            self.current,
            self.announcements,
        )
        self.table.forget_guests()

    def next_alarm(self) -> Alarm | None:
        """Returns when a timer or the game clock is next due. Until then the table is busy."""
        play = self.current.play
        alarms = [screen.next_alarm() for screen in self.screens.timekeepers]
        return earliest(*alarms, play.next_alarm() if play else None)
