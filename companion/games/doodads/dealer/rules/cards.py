"""The cards that a player can hold, and those that lie face down on the board."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from companion.games.doodads.rules.market import Ingredient
from companion.rules import IllegalMove


class Thing(StrEnum):
    WHIRLIGIG = "whirligig"
    HONKER = "honker"
    SNOOZER = "snoozer"
    ZAPPER = "zapper"


class Doodad(StrEnum):
    MOON_HOPPER = "moon-hopper"
    TEA_ROBOT = "tea-robot"
    CLOUD_CATCHER = "cloud-catcher"
    GIGGLE_ENGINE = "giggle-engine"


Item = Thing | Doodad
Card = Ingredient | Thing | Doodad
AnyCard = TypeVar("AnyCard", bound=Card)

ITEMS: tuple[Item, ...] = (*Thing, *Doodad)
PARTS_A_RECIPE = 2


class Slot(StrEnum):
    FIRST = "first"
    SECOND = "second"
    FX = "fx"


PART_SLOTS = (Slot.FIRST, Slot.SECOND)


class Spot(NamedTuple):
    """Where a face-down card lies."""

    item: Item
    slot: Slot


@dataclass(frozen=True)
class Goods:
    """One side of a trade."""

    dollars: int = 0
    cards: tuple[Card, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", pile(self.cards))

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.dollars + other.dollars, self.cards + other.cards)


def pile(cards: Iterable[AnyCard]) -> tuple[AnyCard, ...]:
    """Sorts the cards, so that a pile does not reveal the order in which they came."""
    return tuple(sorted(cards))


def holds(cards: tuple[Card, ...], wanted: tuple[Card, ...]) -> bool:
    return all(cards.count(card) >= wanted.count(card) for card in set(wanted))


def without(
    cards: tuple[AnyCard, ...], taken: Iterable[AnyCard], owner: str
) -> tuple[AnyCard, ...]:
    left = list(cards)
    for card in taken:
        if card not in left:
            raise IllegalMove(f"{owner:.40} has too few of '{card}'")
        left.remove(card)
    return tuple(left)


def items_among(cards: Iterable[Card]) -> tuple[Item, ...]:
    return tuple(card for card in cards if not isinstance(card, Ingredient))


def ingredients_among(cards: Iterable[Card]) -> tuple[Ingredient, ...]:
    return tuple(card for card in cards if isinstance(card, Ingredient))
