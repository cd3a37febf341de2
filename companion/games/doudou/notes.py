"""What a game of Doudou keeps outside its rules."""

from typing import Annotated

from msgspec import Meta

from companion.table.notes import Note
from companion.table.tags import FIRST_BOX

MOST_DETECTIVES = 4

BOX = Note[str]("box", default=FIRST_BOX)
DETECTIVES = Note[int]("detectives", default=1)
IS_ON_SCREEN = Note[bool]("on_screen", default=False)
"""Whether the table dealt the tiles itself, so that none is laid on the reader."""
IS_GUIDED = Note[bool]("guided", default=False)
"""Whether it follows the guide, so that the table asks to see the clues and leads each turn."""
IS_PICTURE_NEW = Note[bool]("is_picture_new", default=False)

TEAM = Note[Annotated[int, Meta(ge=1, le=MOST_DETECTIVES)] | None]("doudou/team", default=None)
"""Among the family's notes, how many detectives finished their last game."""
GREETED = Note[str | None]("doudou/greeted", default=None)
"""Among the visit's notes, the UID of the tile that last said hello."""
