"""Cards into and out of a player's hand, and whose turn it is to use them."""

from collections.abc import Iterable
from dataclasses import replace

from companion.games.doodads.dealer.rules.cards import Card, Slot, Spot, items_among, pile, without
from companion.games.doodads.dealer.rules.state import AnyBoardState, DealerState
from companion.games.doodads.rules.bank import require, require_player


def give(state: DealerState, player: str, cards: tuple[Card, ...]) -> DealerState:
    """Adds cards to a hand, and shows the player the FX of any items among them."""
    state = show(state, player, (Spot(item, Slot.FX) for item in items_among(cards)))
    return replace(state, hands={**state.hands, player: pile(state.hands[player] + cards)})


def take(state: DealerState, player: str, cards: tuple[Card, ...]) -> DealerState:
    return replace(
        state, hands={**state.hands, player: without(state.hands[player], cards, player)}
    )


def discard(state: DealerState, player: str, cards: tuple[Card, ...]) -> DealerState:
    return replace(take(state, player, cards), discards=pile(state.discards + cards))


def show(state: AnyBoardState, player: str, spots: Iterable[Spot]) -> AnyBoardState:
    return replace(state, seen={**state.seen, player: state.seen[player].union(spots)})


def end_turn(state: DealerState, player: str) -> DealerState:
    return replace(state, done=state.done | {player})


def require_turn(state: DealerState, player: str) -> None:
    require_player(state, player)
    require(player not in state.done, f"{player:.40} is done with this {state.phase} phase")
    require(player in state.to_play, f"it is not the turn of {player:.40}")
