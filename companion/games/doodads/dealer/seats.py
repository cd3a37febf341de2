"""The one way in for a Dealer move, and which seats the panel serves."""

from collections.abc import Sequence
from typing import cast

from companion.games.doodads import trade_clock
from companion.games.doodads.dealer.chance import with_chance
from companion.games.doodads.dealer.rules.moves import Accept, Swap
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.level import DoodadsPlay
from companion.games.doodads.rules.moves import Move
from companion.games.doodads.rules.state import Phase


def states_of(play: DoodadsPlay) -> Sequence[DealerState]:
    """Casts the states, which is safe because only a Dealer game's code calls this."""
    return cast(Sequence[DealerState], play.states)


def state_of(play: DoodadsPlay) -> DealerState:
    return states_of(play)[-1]


def panel_seats(play: DoodadsPlay) -> tuple[str, ...]:
    """Returns the seats that play at the panel rather than on a phone."""
    on_phones = play.table.phones.seated
    return tuple(seat for seat in play.state.options.players if seat not in on_phones)


def send(play: DoodadsPlay, *moves: Move) -> None:
    """Stores the moves with any deals, draws and rolls due, or raises IllegalMove and stores none.

    It opens no screen and makes no sound: a screen that the moves outdate closes by itself.
    """
    before = state_of(play)
    play.record(*with_chance(before, play.table.chance, *moves))
    trade_begins = play.state.phase is Phase.TRADE and before.phase is not Phase.TRADE
    if trade_begins or any(isinstance(move, Accept | Swap) for move in moves):
        trade_clock.wind_up(play)
