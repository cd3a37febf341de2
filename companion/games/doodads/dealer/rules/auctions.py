"""Sealed bids that arrive one at a time, and are settled by the Banker's rules."""

from dataclasses import replace

from companion.games.doodads.dealer.rules import effects, hands
from companion.games.doodads.dealer.rules.cards import pile
from companion.games.doodads.dealer.rules.moves import Bid
from companion.games.doodads.dealer.rules.state import Auction, DealerState
from companion.games.doodads.rules import game as banker
from companion.games.doodads.rules.bank import require, require_money, require_player
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import top_bidder
from companion.games.doodads.rules.moves import Bids, OrderBids


def call_order_bid(state: DealerState, player: str) -> DealerState:
    require_player(state, player)
    require(
        state.can_bid_for_order,
        "a turn-order bid must be the first move of a phase in which players take turns",
    )
    return replace(state, order_bid_open=True, phase_begun=True)


def bid(state: DealerState, move: Bid) -> DealerState:
    require(state.is_bidding, "there is nothing to bid for")
    require_player(state, move.player)
    require(move.dollars >= 0, "a bid cannot be negative")
    require_money(state, move.player, move.dollars, "bid")
    sealed = {**state.sealed, move.player: move.dollars}
    if len(sealed) < len(state.options.players):
        return replace(state, sealed=sealed)
    return _settle(state, {player: sealed[player] for player in state.options.players})


def _settle(state: DealerState, bids: dict[str, int]) -> DealerState:
    lot, winner = state.current_lot, top_bidder(bids)
    state = replace(state, sealed={}, auction=Auction(lot, bids, winner))
    if lot is None:
        uncalled = replace(state, order_bid_open=False, phase_begun=False)
        return banker.apply(uncalled, OrderBids(bids))
    state = banker.apply(state, Bids(bids))
    if winner is None:
        return replace(state, deck=pile(state.deck + lot.cards))
    state = effects.pay_out(state, winner, Effect.REBATE, most=bids[winner])
    return hands.give(state, winner, lot.cards)
