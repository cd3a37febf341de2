"""Where a Dealer game stands: the Banker's state, and every card. Much of it is secret."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar

from companion.games.doodads.dealer.rules.card_set import CardSet, Fx
from companion.games.doodads.dealer.rules.cards import Card, Item, Spot
from companion.games.doodads.dealer.rules.moves import Offer
from companion.games.doodads.rules.market import Ingredient, Lot
from companion.games.doodads.rules.state import Phase, State

PHASES_WITH_TURNS = (Phase.HARVEST, Phase.TRADE, Phase.RESEARCH, Phase.BUILD)
"""In these phases the players act one by one, so going first can matter."""
_PHASES_TO_COME_BACK_TO = (Phase.HARVEST, Phase.RESEARCH, Phase.BUILD)


class Chance(StrEnum):
    DEAL = "deal"
    DRAW = "draw"
    ROLL = "roll"
    MARKET = "market"


@dataclass(frozen=True)
class Due:
    """A deal, draw or roll that must happen before any player may move."""

    kind: Chance
    count: int = 0
    """The number of cards to draw, or of dice to roll."""
    player: str | None = None


@dataclass(frozen=True)
class Attempt:
    """An attempt to build an item. Everyone sees its parts, and whether it worked."""

    turn: int
    player: str
    item: Item
    parts: tuple[Card, ...]
    worked: bool


@dataclass(frozen=True)
class Auction:
    """A settled auction, whose bids everyone may see."""

    lot: Lot | None
    """The cluster that was for sale, or None if the bid was for turn order."""
    bids: Mapping[str, int]
    winner: str | None


@dataclass(frozen=True, kw_only=True)
class BoardState(State):
    """The face-down recipes and FX, and who has learnt what of them."""

    box: CardSet
    seen: Mapping[str, frozenset[Spot]]
    recipes: Mapping[Item, tuple[Card, ...]] = field(default_factory=dict)
    fx: Mapping[Item, Fx] = field(default_factory=dict)
    face_up: frozenset[Item] = frozenset()
    """The items whose FX has been triggered, so that everyone has seen it."""
    attempts: tuple[Attempt, ...] = ()
    joined: Mapping[str, int] = field(default_factory=dict)
    """The turn in which each latecomer joined. Earlier builds in that seat were someone else's."""

    def built_by(self, player: str) -> tuple[Item, ...]:
        since = self.joined.get(player, 1)
        theirs = (each for each in self.attempts if each.player == player and each.turn >= since)
        return tuple(each.item for each in theirs if each.worked)

    @property
    def is_opening(self) -> bool:
        """Whether this is the first Income, in which the players take their opening peeks."""
        return self.turn == 1 and self.phase is Phase.INCOME


AnyBoardState = TypeVar("AnyBoardState", bound=BoardState)


@dataclass(frozen=True, kw_only=True)
class DealerState(BoardState):
    deck: tuple[Ingredient, ...]
    """Its order means nothing: every draw is random, so returned cards need no shuffle."""
    hands: Mapping[str, tuple[Card, ...]]
    due: Due | None = Due(Chance.DEAL)
    discards: tuple[Card, ...] = ()

    # The fields below last for one phase.
    done: frozenset[str] = frozenset()
    drawn: Mapping[str, tuple[Ingredient, ...]] = field(default_factory=dict)
    order_bid_open: bool = False
    sealed: Mapping[str, int] = field(default_factory=dict)
    auction: Auction | None = None
    """The auction that was settled most recently."""
    offers: tuple[Offer, ...] = ()
    trades: tuple[Offer, ...] = ()
    looks: Mapping[str, int] = field(default_factory=dict)
    """The number of looks left to each player who has rolled."""

    @property
    def is_bidding(self) -> bool:
        return self.order_bid_open or self.current_lot is not None

    @property
    def can_bid_for_order(self) -> bool:
        return self.phase in PHASES_WITH_TURNS and not self.phase_begun and bool(self.to_play)

    @property
    def to_play(self) -> tuple[str, ...]:
        """The players who may act now: all who are not done, or the next if they take turns."""
        if self.scores is not None or self.due or self.is_bidding:
            return ()
        if not (self.is_opening or self.phase in PHASES_WITH_TURNS):
            return ()
        if self.phase is Phase.HARVEST and not self.deck:
            return ()
        left = tuple(player for player in self.order if player not in self.done)
        return left[:1] if self.first else left

    @property
    def trade_is_open(self) -> bool:
        """Whether a player who is done may still trade, which is so unless they take turns."""
        return self.phase is Phase.TRADE and not (self.first or self.order_bid_open)

    def may_swap(self, one: str, other: str) -> bool:
        """Whether two players may trade now. If they take turns, it must be the turn of either."""
        return one != other and (self.trade_is_open or one in self.to_play or other in self.to_play)

    @property
    def may_come_back(self) -> tuple[str, ...]:
        """The players who passed in this phase, and may yet change their minds."""
        if self.scores is not None or self.phase not in _PHASES_TO_COME_BACK_TO:
            return ()
        if self.phase is Phase.HARVEST and not self.deck:
            return ()
        return tuple(each for each in self.order if each in self.done and each not in self.bought)

    @property
    def is_last_phase(self) -> bool:
        return self.phase is Phase.BUILD and not self.deck

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The players who owe a turn, a bid or an answer to an offer."""
        if self.scores is None and self.is_bidding:
            return tuple(player for player in self.order if player not in self.sealed)
        owing = {*self.to_play, *(offer.taker for offer in self.offers)}
        return tuple(player for player in self.order if player in owing)
