"""The moves that the Dealer adds to the Banker's."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.doodads.dealer.rules.cards import Card, Goods, Item, Slot
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.moves import DealerMove


@dataclass(frozen=True)
class Deal(DealerMove):
    """A move of chance that gives each item its two parts and the id of its FX."""

    recipes: Mapping[Item, tuple[Card, ...]]
    fx: Mapping[Item, str]


@dataclass(frozen=True)
class Draw(DealerMove):
    """A move of chance that draws the cards of the harvest that has just been paid for."""

    cards: tuple[Ingredient, ...]


@dataclass(frozen=True)
class Peek(DealerMove):
    """The opening look at both parts of one item."""

    player: str
    item: Item


@dataclass(frozen=True)
class CallOrderBid(DealerMove):
    """Opens the turn-order bid, which each player then answers with a `Bid`."""

    player: str


@dataclass(frozen=True)
class Bid(DealerMove):
    """One sealed bid. It may be changed until the last player bids, which settles the auction."""

    player: str
    dollars: int


@dataclass(frozen=True)
class Offer(DealerMove):
    maker: str
    taker: str
    gives: Goods
    wants: Goods


@dataclass(frozen=True)
class Accept(DealerMove):
    """Accepts an offer. It repeats the terms, so that it fails if the offer has just changed."""

    offer: Offer


@dataclass(frozen=True)
class Decline(DealerMove):
    offer: Offer


@dataclass(frozen=True)
class Withdraw(DealerMove):
    offer: Offer


@dataclass(frozen=True)
class Swap(DealerMove):
    """A trade that both sides agreed aloud, so that everyone knows its terms."""

    offer: Offer


@dataclass(frozen=True)
class SellCards(DealerMove):
    player: str
    cards: tuple[Ingredient, ...]


@dataclass(frozen=True)
class Look(DealerMove):
    player: str
    item: Item
    slot: Slot


@dataclass(frozen=True)
class Build(DealerMove):
    player: str
    item: Item
    parts: tuple[Card, ...]


@dataclass(frozen=True)
class Done(DealerMove):
    """The player wants nothing more from this phase."""

    player: str


@dataclass(frozen=True)
class ComeBack(DealerMove):
    """The player passed, but wants their go after all."""

    player: str


@dataclass(frozen=True)
class End(DealerMove):
    """The players agree to stop and score."""


TradeMove = Offer | Accept | Decline | Withdraw | Swap | SellCards
