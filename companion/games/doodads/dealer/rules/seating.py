"""Players who join between turns, and players who leave."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from companion.games.doodads.dealer.rules import hands
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.rules.bank import require, require_phase, require_player
from companion.games.doodads.rules.game import INCOME
from companion.games.doodads.rules.options import BANK, FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.doodads.rules.state import Phase

_Value = TypeVar("_Value")


def join(state: DealerState, player: str) -> DealerState:
    """Seats a player who has nothing but this turn's income."""
    players = state.options.players
    require_phase(state, Phase.INCOME, "joining")
    require(player not in (BANK, *players), f"the name '{player:.40}' is taken")
    require(len(players) < MOST_PLAYERS, f"there can be {MOST_PLAYERS} players at most")
    return replace(
        state,
        options=replace(state.options, players=(*players, player)),
        money={**state.money, player: INCOME},
        hands={**state.hands, player: ()},
        seen={**state.seen, player: frozenset()},
        joined={**state.joined, player: state.turn},
    )


def leave(state: DealerState, player: str) -> DealerState:
    """Takes a player's cards out of the game. Any sealed bids must be made afresh."""
    require_player(state, player)
    others = tuple(each for each in state.options.players if each != player)
    require(len(others) >= FEWEST_PLAYERS, f"at least {FEWEST_PLAYERS} players must stay")
    state = hands.discard(state, player, state.hands[player])
    return replace(
        state,
        options=replace(state.options, players=others),
        money=_without(state.money, player),
        hands=_without(state.hands, player),
        seen=_without(state.seen, player),
        first=state.order[1] if state.first == player else state.first,
        chooser=None,
        done=state.done - {player},
        sealed={},
        offers=tuple(each for each in state.offers if player not in (each.maker, each.taker)),
    )


def _without(by_player: Mapping[str, _Value], player: str) -> dict[str, _Value]:
    return {each: value for each, value in by_player.items() if each != player}
