"""The settings of doodads.yaml."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from companion.games.doodads.rules.options import FEWEST_COPIES, MOST_COPIES, STRONGEST_FX, Level
from companion.settings.fields import ById, Conflict, Duration, Group, PieceName, shared_names


class Ingredient(Group, frozen=True):
    name: PieceName | None


class Item(Group, frozen=True):
    name: PieceName | None


class Fx(Group, frozen=True):
    name: PieceName | None
    effect: Literal["income", "discount", "extra-cards", "rebate", "extra-dice", "consolation"]
    amount: Annotated[int, Meta(ge=1, le=STRONGEST_FX)]


Copies = Annotated[int, Meta(ge=FEWEST_COPIES, le=MOST_COPIES)]


class Dealer(Group, frozen=True):
    copies: tuple[Copies, Copies, Copies, Copies]
    """The number of cards of each ingredient, for two, three, four and five players."""
    things: ById[Item]
    doodads: ById[Item]
    thing_fx: ById[Fx]
    doodad_fx: ById[Fx]

    def conflicts(self) -> Iterator[Conflict]:
        for key in ("things", "doodads", "thing_fx", "doodad_fx"):
            names = {card: each.name for card, each in getattr(self, key).items()}
            yield from shared_names(key, names)


class Settings(Group, frozen=True):
    trade_seconds: Duration
    solitary_cards: Literal["together", "apart"]
    score_types: Literal["held", "built"]
    ingredients: ById[Ingredient]
    dealer: Dealer

    def conflicts(self) -> Iterator[Conflict]:
        names = {card: ingredient.name for card, ingredient in self.ingredients.items()}
        return shared_names("ingredients", names)


def shared_options(settings: Settings, level: Level, players: Sequence[str]) -> dict[str, object]:
    """The options that a new game has at every level."""
    return {
        "level": level.value,
        "players": list(players),
        "solitary_cards": settings.solitary_cards,
        "score_types": settings.score_types,
    }
