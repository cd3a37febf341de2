"""The cards of players who join between turns, and of players who leave."""

from dataclasses import replace

from companion.games.doodads.dealer.rules import hands
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.rules import seating
from companion.games.doodads.rules.game import INCOME
from companion.games.doodads.rules.seating import without_player


def join(state: DealerState, player: str) -> DealerState:
    return replace(
        seating.join(state, player, INCOME),
        hands={**state.hands, player: ()},
        seen={**state.seen, player: frozenset()},
        joined={**state.joined, player: state.turn},
    )


def leave(state: DealerState, player: str) -> DealerState:
    """Takes a player's cards out of the game. Any sealed bids must be made afresh."""
    return replace(
        seating.leave(state, player),
        discards=hands.discard(state, player, state.hands[player]).discards,
        hands=without_player(state.hands, player),
        seen=without_player(state.seen, player),
        done=state.done - {player},
        sealed={},
        offers=tuple(each for each in state.offers if player not in (each.maker, each.taker)),
    )
