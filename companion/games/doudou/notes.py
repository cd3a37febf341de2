"""What a game of Doudou keeps outside its rules."""

from companion.table.notes import Note
from companion.table.tags import FIRST_BOX

BOX = Note[str]("box", default=FIRST_BOX)
DETECTIVES = Note[int]("detectives", default=1)
IS_ON_SCREEN = Note[bool]("on_screen", default=False)
"""Whether the table dealt the tiles itself, so that none is laid on the reader."""
