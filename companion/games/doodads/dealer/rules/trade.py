"""Offers between players, and sales to the bank.

A refusal depends only on the hands of those who make the move, since it could give a hand away.
"""

from dataclasses import replace

from companion.games.doodads.dealer.rules import hands
from companion.games.doodads.dealer.rules.cards import Goods, holds, without
from companion.games.doodads.dealer.rules.moves import Accept, Offer, SellCards, Swap, TradeMove
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.rules import game as banker
from companion.games.doodads.rules.bank import (
    require,
    require_money,
    require_phase,
    require_player,
    transfer,
)
from companion.games.doodads.rules.moves import Sell
from companion.games.doodads.rules.state import Phase


def apply(state: DealerState, move: TradeMove) -> DealerState:
    require_phase(state, Phase.TRADE, "trading")
    if isinstance(move, Offer):
        return _offer(state, move)
    if isinstance(move, SellCards):
        return _sell(state, move)
    if isinstance(move, Swap):
        return _swap(state, move.offer)
    require(move.offer in state.offers, "that offer is not open")
    if isinstance(move, Accept):
        return _accept(state, move.offer)
    return replace(state, offers=tuple(each for each in state.offers if each != move.offer))


def _offer(state: DealerState, offer: Offer) -> DealerState:
    """Does not check that the taker has what is wanted, since a refusal would reveal their hand."""
    state = _take_part(state, offer.maker)
    _require_terms(state, offer)
    _require_goods(state, offer.maker, offer.gives)
    sides = (offer.maker, offer.taker)
    others = tuple(each for each in state.offers if (each.maker, each.taker) != sides)
    return replace(state, offers=(*others, offer))


def _swap(state: DealerState, offer: Offer) -> DealerState:
    _require_terms(state, offer)
    require(state.may_swap(offer.maker, offer.taker), "it is the turn of neither side")
    sides = ((offer.maker, offer.gives), (offer.taker, offer.wants))
    for giver, goods in sides:
        require_money(state, giver, goods.dollars, "give")
    require(
        all(holds(state.hands[giver], goods.cards) for giver, goods in sides),
        "the cards of that swap are not all there",
    )
    return _accept(state, offer)


def _accept(state: DealerState, offer: Offer) -> DealerState:
    _require_goods(state, offer.taker, offer.wants)
    for giver, receiver, goods in (
        (offer.maker, offer.taker, offer.gives),
        (offer.taker, offer.maker, offer.wants),
    ):
        state = hands.give(hands.take(state, giver, goods.cards), receiver, goods.cards)
        state = _lapse(transfer(state, giver, receiver, goods.dollars), giver)
    return replace(state, trades=(*state.trades, offer))


def _sell(state: DealerState, move: SellCards) -> DealerState:
    state = _take_part(state, move.player)
    state = banker.apply(state, Sell(move.player, len(move.cards)))
    return _lapse(hands.discard(state, move.player, move.cards), move.player)


def _take_part(state: DealerState, player: str) -> DealerState:
    if state.trade_is_open:
        state = replace(state, done=state.done - {player})
    hands.require_turn(state, player)
    return state


def _lapse(state: DealerState, maker: str) -> DealerState:
    """Withdraws all of a maker's offers, since keeping some would show what they still hold."""
    return replace(state, offers=tuple(each for each in state.offers if each.maker != maker))


def _require_terms(state: DealerState, offer: Offer) -> None:
    require_player(state, offer.maker)
    require_player(state, offer.taker)
    require(offer.maker != offer.taker, "a trade needs two different players")
    require(min(offer.gives.dollars, offer.wants.dollars) >= 0, "dollars cannot be negative")
    require(offer.gives != offer.wants, "an offer must change something")


def _require_goods(state: DealerState, player: str, goods: Goods) -> None:
    require_money(state, player, goods.dollars, "give")
    without(state.hands[player], goods.cards, player)
