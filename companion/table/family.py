"""What the table remembers of a family in any game: what they have played, and their album."""

from collections.abc import Sequence
from typing import NamedTuple

from companion.table.notes import Note
from companion.table.table import Table
from companion.ui.scene import Drawing

_PLAYED = Note[list[str]]("played", default=[])
_ALBUM = Note[dict[str, list[str]]]("album", default={})


class Keepsake(NamedTuple):
    """A picture for the album, which a win can earn."""

    id: str
    """It is stored, so it must never change."""
    picture: Drawing
    blank: Drawing
    """Holds its place until it is earned."""
    phrases: Sequence[str]
    sound: str


def is_new_to(table: Table, game: str) -> bool:
    return game not in table.family[_PLAYED]


def note_played(table: Table, game: str) -> None:
    if is_new_to(table, game):
        table.family[_PLAYED] += [game]


def has_keepsakes(table: Table) -> bool:
    return bool(table.family[_ALBUM])


def keepsakes_earned(table: Table, game: str) -> list[str]:
    """Their ids, the oldest first."""
    return table.family[_ALBUM].get(game, [])


def earn_keepsake(table: Table, game: str, keepsake: str) -> bool:
    """Returns whether it is new to the album."""
    earned = keepsakes_earned(table, game)
    if keepsake not in earned:
        table.family[_ALBUM] |= {game: [*earned, keepsake]}
    return keepsake not in earned
