"""What the Dealer's screens have in common: any seat may move while one is open."""

from companion.games.doodads.dealer.pictures.seat_rows import fx_banner
from companion.games.doodads.dealer.rules.moves import Draw
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.seats import state_of, states_of
from companion.games.doodads.dealer.triggered_fx import TriggeredFx, triggered_fx
from companion.games.doodads.dealer.view import TableView, table_view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Roll
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.settings import Settings
from companion.ui.scene import Scene


def stage(state: DealerState) -> tuple[object, ...]:
    """Returns a value that changes with the phase, the players, each auction, and the end."""
    order_bid = (state.order_bid_open, state.chooser)
    return (state.turn, state.phase, state.lots_settled, order_bid, state.outcome, *state.hands)


class DealerScreen(DoodadsScreen):
    moves_of_chance = (Roll, Draw)

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._stage = stage(self.state)

    @property
    def state(self) -> DealerState:
        return state_of(self.play)

    @property
    def public(self) -> TableView:
        return table_view(self.state)

    @property
    def settings(self) -> Settings:
        return self.table.settings.of("doodads", Settings)

    @property
    def triggered(self) -> list[TriggeredFx]:
        return triggered_fx(self.play.moves, states_of(self.play))

    def is_outdated(self) -> bool:
        """Whether the game has moved on, so that its public screen must replace this one."""
        return stage(self.state) != self._stage

    def keep_up(self) -> None:
        if self.is_outdated():
            self.play.show()

    def open_with_sound(self, sound: str) -> None:
        """Plays a sound just after opening, since a press on a secret screen can only click."""
        self.timers.set("sound", 0, lambda: self.table.sound(sound))

    def draw_fx(self, scene: Scene) -> None:
        """Draws a banner for the last FX that was triggered in this phase."""
        if triggered := self.triggered:
            fx_banner(scene, triggered[-1], self.settings)
