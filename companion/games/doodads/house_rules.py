"""The rules on which the game's own text leaves a choice, and that players make before a game."""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from companion.games.doodads.rules.options import Options, ScoreTypes, SolitaryCards
from companion.games.doodads.settings import Settings
from companion.table.notes import Note
from companion.table.table import Table


class HouseRules(Struct, frozen=True):
    score_types: ScoreTypes
    solitary_cards: SolitaryCards

    @classmethod
    def of(cls, game: Options | Settings) -> Self:
        return cls(ScoreTypes(game.score_types), SolitaryCards(game.solitary_cards))


EVERY_CHOICE = tuple(HouseRules(types, cards) for types in ScoreTypes for cards in SolitaryCards)
_OF_THE_VISIT = Note[HouseRules | None]("doodads/house-rules", default=None)


def chosen_rules(table: Table) -> HouseRules:
    return table.visit[_OF_THE_VISIT] or HouseRules.of(table.settings.of("doodads", Settings))


def choose_rules(table: Table, rules: HouseRules) -> None:
    """At home the choice is kept, and in a café it lasts for the visit."""
    if table.is_at_home:
        table.choose("doodads.score_types", rules.score_types.value)
        table.choose("doodads.solitary_cards", rules.solitary_cards.value)
    table.visit[_OF_THE_VISIT] = None if table.is_at_home else rules


def settings_for_a_game(table: Table) -> Settings:
    rules = chosen_rules(table)
    return replace(
        table.settings.of("doodads", Settings),
        score_types=rules.score_types.value,
        solitary_cards=rules.solitary_cards.value,
    )
