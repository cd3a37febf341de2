"""Everything that can be done in a game of Doodads."""

from collections.abc import Mapping
from dataclasses import dataclass

from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.market import Ingredient
from companion.games.doodads.rules.scoring import Holdings

LOWEST_FACE_TO_LOOK = 5


@dataclass(frozen=True)
class Next:
    """Goes on to the next phase."""


@dataclass(frozen=True)
class OrderBids:
    """The sealed bid for the choice of who goes first in this phase."""

    bids: Mapping[str, int]


@dataclass(frozen=True)
class First:
    player: str


@dataclass(frozen=True)
class Harvest:
    player: str
    cards: int


@dataclass(frozen=True)
class Market:
    cards: tuple[Ingredient, ...]


@dataclass(frozen=True)
class Bids:
    """Settles the current lot. A known winner is given as one bid, and no bids send it back."""

    bids: Mapping[str, int]


@dataclass(frozen=True)
class WinCluster:
    """Pays for a cluster whose cards were not entered."""

    player: str
    dollars: int


@dataclass(frozen=True)
class StandingFx:
    """Tells the Banker how much of an effect a player has from now on. Zero ends it."""

    player: str
    effect: Effect
    amount: int


@dataclass(frozen=True)
class NextCluster:
    """Steps past a lot that the players settled with their own coins."""


@dataclass(frozen=True)
class Sell:
    player: str
    cards: int


@dataclass(frozen=True)
class Pay:
    payer: str
    payee: str
    dollars: int


@dataclass(frozen=True)
class Research:
    player: str
    dice: int


@dataclass(frozen=True)
class Roll:
    """Dice rolled on the screen. They are a move so that undo or a restart cannot roll again."""

    dice: tuple[int, ...]
    player: str | None = None

    @property
    def total(self) -> int:
        """The sum of the dice, which in the market is the number of cards to draw."""
        return sum(self.dice)

    @property
    def looks(self) -> int:
        """The number of hidden cards that this roll lets a player see in research."""
        return sum(face >= LOWEST_FACE_TO_LOOK for face in self.dice)


@dataclass(frozen=True)
class Finish:
    holdings: Mapping[str, Holdings]


@dataclass(frozen=True)
class Join:
    player: str


@dataclass(frozen=True)
class Leave:
    player: str


class DealerMove:
    """The base of the moves that only the Dealer knows. All levels share one record format."""


MoneyMove = OrderBids | First | Harvest | Bids | WinCluster | Sell | Pay | Research | StandingFx
Move = MoneyMove | Next | Market | NextCluster | Roll | Finish | Join | Leave | DealerMove
