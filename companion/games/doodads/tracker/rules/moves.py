"""The tracker has the Dealer's deal, peek, look and build, and one move of its own."""

from dataclasses import dataclass

from companion.games.doodads.dealer.rules.cards import Item
from companion.games.doodads.rules.moves import DealerMove


@dataclass(frozen=True)
class HandOver(DealerMove):
    """A thing or a doodad has changed hands at the table, and its FX goes with it."""

    giver: str
    taker: str
    item: Item
