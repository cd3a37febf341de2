"""Finds the FX triggered in this phase. Triggering turns an FX face up, so this is public."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.games.doodads.dealer.rules.card_set import Fx
from companion.games.doodads.dealer.rules.cards import ITEMS, Item
from companion.games.doodads.dealer.rules.moves import Bid, Build
from companion.games.doodads.dealer.rules.state import DealerState
from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.moves import Harvest, Move, Next, Research
from companion.games.doodads.rules.state import Phase


class TriggeredFx(NamedTuple):
    seat: str
    item: Item
    fx: Fx


def triggered_fx(moves: Sequence[Move], states: Sequence[DealerState]) -> list[TriggeredFx]:
    """Returns this phase's triggered FX, oldest first."""
    triggered: list[TriggeredFx] = []
    for move, after in zip(reversed(moves), reversed(states), strict=False):
        seats, effects = _set_off_by(move, after)
        triggered[:0] = [
            TriggeredFx(seat, item, after.fx[item])
            for seat in seats
            for item in ITEMS
            if item in after.face_up and item in after.hands[seat]
            if after.fx[item].effect in effects
        ]
        if isinstance(move, Next):
            break
    return [each for each in triggered if each.seat in states[-1].hands]


def _set_off_by(move: Move, after: DealerState) -> tuple[Sequence[str], Sequence[Effect]]:
    match move:
        case Next() if after.phase is Phase.INCOME:
            return after.options.players, [Effect.INCOME]
        case Harvest(player):
            return [player], [Effect.DISCOUNT, Effect.EXTRA_CARDS]
        case Bid() if not after.sealed and (won := after.auction) and won.lot and won.winner:
            return [won.winner], [Effect.REBATE]
        case Research(player):
            return [player], [Effect.EXTRA_DICE]
        case Build(player) if not after.attempts[-1].worked:
            return [player], [Effect.CONSOLATION]
    return [], []
