"""What the Dealer's screens have in common: any seat may move while one is open."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from companion.games.doodads.amounts import Span
from companion.games.doodads.dealer.pictures.seat_rows import fx_banner
from companion.games.doodads.dealer.rules.moves import Draw
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.dealer.seats import panel_seats, send, state_of, states_of
from companion.games.doodads.dealer.triggered_fx import TriggeredFx, triggered_fx
from companion.games.doodads.dealer.view import TableView, table_view
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Move, Roll
from companion.games.doodads.screens.amount_entry import AmountEntry
from companion.games.doodads.screens.base import DoodadsScreen
from companion.games.doodads.settings import Settings
from companion.table.screen import Action
from companion.ui.scene import Scene
from hardware.keys import Key


def stage(state: DealerState) -> tuple[object, ...]:
    """Returns a value that changes with the phase, the players, each auction, and the end."""
    order_bid = (state.order_bid_open, state.chooser)
    return (state.turn, state.phase, state.lots_settled, order_bid, state.outcome, *state.hands)


class DealerScreen(DoodadsScreen):
    moves_of_chance = (Roll, Draw)
    _viewed: tuple[DealerState, TableView] | None = None

    def __init__(self, play: DoodadsPlay) -> None:
        super().__init__(play)
        self._stage = stage(self.state)

    @property
    def state(self) -> DealerState:
        return state_of(self.play)

    @property
    def public(self) -> TableView:
        """This is asked for several times a frame, so it is kept until the state changes."""
        if self._viewed is None or self._viewed[0] is not self.state:
            self._viewed = self.state, table_view(self.state)
        return self._viewed[1]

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


class SeatTurn(DealerScreen):
    """One seat's go at a phase, taken in the open."""

    is_aside = True
    player: str
    then: Callable[[], None]

    def is_outdated(self) -> bool:
        is_served = self.player in panel_seats(self.play) and self.player in self.state.to_play
        return super().is_outdated() or not is_served or self.player in self.state.bought

    def finish(self, move: Move, sound: str | None = None) -> None:
        send(self.play, move)
        if sound:
            self.table.sound(sound)
        self.then()


class OpenAmount(AmountEntry):
    """A number that falls on the moon is asked for again, so that "next" never spends money."""

    def actions(self) -> Mapping[Key, Action]:
        actions, last = dict(super().actions()), self.spans[-1].parts()[-1]
        if Key.MOON in actions and last.amount is not None:
            ask_again = partial(self.spans.append, Span(last.low, last.high))
            actions[Key.MOON] = replace(actions[Key.MOON], do=ask_again)
        return actions
