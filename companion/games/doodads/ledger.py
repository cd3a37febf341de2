"""Where each seat's money went. Money is public, so this is read from the states alone."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from companion.games.doodads.rules.moves import Move, Pay
from companion.games.doodads.rules.state import Phase, State


class Entry(NamedTuple):
    turn: int
    phase: Phase
    change: int
    balance: int
    other_side: str | None = None
    """Who paid or was paid, if this was a payment and not the phase's own business."""
    is_for_order: bool = False


def entries(states: Sequence[State], moves: Sequence[Move], seat: str) -> list[Entry]:
    """Oldest first, from when the seat's present player sat down."""
    first = states[0]
    found = [Entry(1, first.phase, has, has)] if (has := first.money.get(seat)) else []
    for move, (before, after) in zip(moves, pairwise(states), strict=True):
        if seat not in after.money:
            found = []
        elif change := after.money[seat] - before.money.get(seat, 0):
            when = after if after.turn > before.turn else before
            other_side = _other_side(before, move, after, seat)
            is_for_order = after.chooser == seat
            found.append(
                Entry(when.turn, when.phase, change, after.money[seat], other_side, is_for_order)
            )
    return found


def _other_side(before: State, move: Move, after: State, seat: str) -> str | None:
    if isinstance(move, Pay):
        return move.payee if move.payer == seat else move.payer
    if before.phase is not Phase.TRADE or after.chooser:
        return None
    others = (each for each, has in after.money.items() if has != before.money[each])
    return next((each for each in others if each != seat), None)
