"""Players who join between turns, and players who leave."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from companion.games.doodads.rules.bank import require, require_phase, require_player
from companion.games.doodads.rules.options import BANK, FEWEST_PLAYERS, MOST_PLAYERS
from companion.games.doodads.rules.state import AnyState, Phase

_Value = TypeVar("_Value")


def join(state: AnyState, player: str, income: int) -> AnyState:
    """Seats a player who has nothing but this turn's income."""
    players = state.options.players
    require_phase(state, Phase.INCOME, "joining")
    require(player not in (BANK, *players), f"the name '{player:.40}' is taken")
    require(len(players) < MOST_PLAYERS, f"there can be {MOST_PLAYERS} players at most")
    return replace(
        state,
        options=replace(state.options, players=(*players, player)),
        money={**state.money, player: income} if state.options.keeps_money else {},
    )


def leave(state: AnyState, player: str) -> AnyState:
    require_player(state, player)
    others = tuple(each for each in state.options.players if each != player)
    require(len(others) >= FEWEST_PLAYERS, f"at least {FEWEST_PLAYERS} players must stay")
    return replace(
        state,
        options=replace(state.options, players=others),
        money=without_player(state.money, player),
        standing_fx=without_player(state.standing_fx, player),
        first=state.order[1] if state.first == player else state.first,
        chooser=None,
    )


def without_player(by_player: Mapping[str, _Value], player: str) -> dict[str, _Value]:
    return {each: value for each, value in by_player.items() if each != player}
