"""What FX do. Each changes a public count, so it is turned face up when first triggered."""

from dataclasses import replace

from companion.games.doodads.dealer.rules.cards import Item, items_among
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.rules.bank import transfer
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.options import BANK


def strength(state: DealerState, player: str, effect: Effect) -> int:
    return sum(state.fx[item].amount for item in _sources(state, player, effect))


def use(state: DealerState, player: str, effect: Effect) -> DealerState:
    sources = _sources(state, player, effect)
    return state if sources <= state.face_up else replace(state, face_up=state.face_up | sources)


def pay_out(
    state: DealerState, player: str, effect: Effect, most: int | None = None
) -> DealerState:
    dollars = strength(state, player, effect)
    if not dollars:
        return state
    paid = dollars if most is None else min(dollars, most)
    return transfer(use(state, player, effect), BANK, player, paid)


def _sources(state: DealerState, player: str, effect: Effect) -> set[Item]:
    """Returns the player's items with this effect, each once, because copies do not stack."""
    return {item for item in items_among(state.hands[player]) if state.fx[item].effect is effect}
