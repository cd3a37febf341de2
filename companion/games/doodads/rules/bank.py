"""Payments, auctions and the checks that every level makes."""

from collections.abc import Mapping
from dataclasses import replace

from companion.games.doodads.rules import market
from companion.games.doodads.rules.options import BANK
from companion.games.doodads.rules.state import AnyState, Phase, State
from companion.rules import IllegalMove


def auction(state: AnyState, bids: Mapping[str, int]) -> tuple[AnyState, str | None]:
    """Settles an auction. Only the winner pays, but every bidder must be able to."""
    for player, bid in bids.items():
        require_player(state, player)
        require(bid >= 0, "a bid cannot be negative")
        require_money(state, player, bid, "bid")
    winner = market.top_bidder(bids)
    return (state if winner is None else transfer(state, winner, BANK, bids[winner])), winner


def buy(state: AnyState, player: str, amount: int, price: int) -> AnyState:
    require_player(state, player)
    require(player not in state.bought, f"{player:.40} has had this turn's {state.phase}")
    return replace(transfer(state, player, BANK, price), bought={**state.bought, player: amount})


def transfer(state: AnyState, payer: str, payee: str, dollars: int) -> AnyState:
    money = dict(state.money)
    if payer != BANK:
        require_money(state, payer, dollars, "pay")
        money[payer] -= dollars
    if payee != BANK:
        money[payee] += dollars
    return replace(state, money=money)


def require_money(state: State, player: str, dollars: int, verb: str) -> None:
    has = state.money[player]
    require(dollars <= has, f"{player:.40} cannot {verb} ${dollars} with only ${has}")


def require_player(state: State, player: str) -> None:
    require(player in state.options.players, f"no player is called '{player:.40}'")


def require_phase(state: State, phase: Phase, action: str) -> None:
    require(state.phase is phase, f"{action} belongs to the {phase} phase, not to {state.phase}")


def require(condition: bool, otherwise: str) -> None:
    if not condition:
        raise IllegalMove(otherwise)
