"""What is settled before a game of Doodads begins."""

from dataclasses import dataclass
from enum import StrEnum

from companion.rules import InvalidOptions

BANK = "bank"
FEWEST_PLAYERS = 2
MOST_PLAYERS = 5
# These limit the Dealer's cards, in a record and in the settings alike.
FEWEST_COPIES = 2
MOST_COPIES = 50
STRONGEST_FX = 20


class Level(StrEnum):
    GUIDE = "guide"
    BANKER = "banker"
    DEALER = "dealer"


class SolitaryCards(StrEnum):
    """Whether the market's unmatched cards form one mixed cluster, or one each."""

    TOGETHER = "together"
    APART = "apart"


class ScoreTypes(StrEnum):
    """Whether the score counts the types held at the end, or those ever built as well."""

    HELD = "held"
    BUILT = "built"


@dataclass(frozen=True)
class Options:
    players: tuple[str, ...]
    """The players' names, in seating order."""
    level: Level = Level.BANKER
    solitary_cards: SolitaryCards = SolitaryCards.TOGETHER
    score_types: ScoreTypes = ScoreTypes.HELD
    keeps_recipes: bool = False
    """Whether the Guide or the Banker stands in for the board with the recipes and FX."""

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= len(self.players) <= MOST_PLAYERS:
            raise InvalidOptions(
                f"there must be {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {len(self.players)}"
            )
        if BANK in self.players:
            raise InvalidOptions(f"no player may be called '{BANK}'")
        for player in self.players:
            if self.players.count(player) > 1:
                raise InvalidOptions(f"two players are called '{player:.40}'")

    @property
    def keeps_money(self) -> bool:
        return self.level is not Level.GUIDE
