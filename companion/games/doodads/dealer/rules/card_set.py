"""What the Dealer's box holds: the size of the deck, and the FX cards."""

from dataclasses import dataclass

from companion.games.doodads.rules.fx import Effect
from companion.games.doodads.rules.options import FEWEST_COPIES, MOST_COPIES, STRONGEST_FX
from companion.rules import InvalidOptions

FX_DEALT = 4
"""This many FX are dealt from each pile: one for each thing, or for each doodad."""


@dataclass(frozen=True)
class Fx:
    id: str
    effect: Effect
    amount: int


@dataclass(frozen=True)
class CardSet:
    copies: int
    """The number of cards of each ingredient, including the one that goes into a recipe."""
    thing_fx: tuple[Fx, ...]
    doodad_fx: tuple[Fx, ...]

    def __post_init__(self) -> None:
        if not FEWEST_COPIES <= self.copies <= MOST_COPIES:
            raise InvalidOptions(f"copies must be {FEWEST_COPIES} to {MOST_COPIES}")
        for name, pile in (("thing_fx", self.thing_fx), ("doodad_fx", self.doodad_fx)):
            if len(pile) < FX_DEALT:
                raise InvalidOptions(f"{name} needs {FX_DEALT} cards or more, not {len(pile)}")
            for fx in pile:
                if not 1 <= fx.amount <= STRONGEST_FX:
                    raise InvalidOptions(f"the amount of '{fx.id:.40}' must be 1 to {STRONGEST_FX}")
