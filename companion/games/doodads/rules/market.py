"""How the market's cards fall into clusters, and who wins a sealed bid."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from companion.games.doodads.rules.options import SolitaryCards


class Ingredient(StrEnum):
    CABBAGE = "cabbage"
    DUCT_TAPE = "duct-tape"
    TODDLER = "toddler"
    SPRING = "spring"
    MAGNET = "magnet"
    SOCK = "sock"
    CANDLE = "candle"
    BALLOON = "balloon"


@dataclass(frozen=True)
class Lot:
    """A cluster for sale. It has no winner or price while unsold, or if it went back."""

    cards: tuple[Ingredient, ...]
    winner: str | None = None
    price: int | None = None


def cluster(cards: Sequence[Ingredient], solitary: SolitaryCards) -> tuple[Lot, ...]:
    """Groups cards into lots in the order of sale: smallest first, then the earliest drawn."""
    piles: dict[Ingredient | None, list[Ingredient]] = {}
    for card in cards:
        mixed = solitary is SolitaryCards.TOGETHER and cards.count(card) == 1
        piles.setdefault(None if mixed else card, []).append(card)
    return tuple(Lot(tuple(pile)) for pile in sorted(piles.values(), key=len))


def top_bidder(bids: Mapping[str, int]) -> str | None:
    """Returns the highest bidder, or None after a tie or if everyone passed."""
    top = max(bids.values(), default=0)
    leaders = [player for player, bid in bids.items() if bid == top]
    return leaders[0] if top > 0 and len(leaders) == 1 else None
