"""What Dodo keeps outside its rules."""

from typing import Annotated

from msgspec import Meta, Struct

from companion.games.dodo.rules.game import ALL_JOKERS, Egg
from companion.table.notes import Note


class KeptPlan(Struct, frozen=True):
    level: str
    jokers: Annotated[int, Meta(ge=0, le=ALL_JOKERS)]
    skulls: bool


CHICK = Note[str | None]("chick", default=None)
"""In a play that is won, the level whose chick hatches."""
IS_CHICK_NEW = Note[bool]("is_chick_new", default=False)
PLANS = Note[dict[Egg, KeptPlan]]("dodo/plans", default={})
"""Among the family's notes, what they last played with each egg."""
