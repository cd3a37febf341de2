"""What a game at the Guide or Banker level keeps outside its rules."""

from enum import StrEnum

from msgspec import Struct

from companion.games.doodads.rules.market import Ingredient
from companion.table.notes import Note


class Count(StrEnum):
    """A column of the score sheet."""

    FIVES = "fives"
    """Whole lots of five dollars. The odd dollars matter only to the last tie-break."""
    DOLLARS = "dollars"
    INGREDIENTS = "ingredients"
    THING_TYPES = "thing_types"
    DOODAD_TYPES = "doodad_types"
    DOODADS = "doodads"
    THINGS = "things"


class EnteredCards(Struct, frozen=True):
    turn: int
    count: int
    cards: tuple[Ingredient, ...]


IS_PEEK_DUE = Note[bool]("is_peek_due", default=False)
CARDS = Note[EnteredCards | None]("cards", default=None)
SIDE_STEPS = Note[tuple[tuple[int, str], ...]]("marks", default=())
"""Each side step, paired with the number of moves that had been made before it."""
SHEET = Note[list[tuple[str, Count, int]] | None]("sheet", default=None)
"""The seat, column and number of each answer so far. It is None until scoring begins."""
