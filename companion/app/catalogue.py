"""Finds the parts of each game by its name. A part is imported only when it is needed."""

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from companion.table.referee import Referee
from companion.table.shelf import Shelf

if TYPE_CHECKING:
    from companion.table.game import Game
    from companion.table.simulated.player import Player
    from companion.table.table import Table


class Catalogue(Struct, frozen=True):
    names: tuple[str, ...]

    def referees(self) -> dict[str, Referee[Any, Any]]:
        return self._from_each("record", "REFEREE")

    def settings_schemas(self) -> dict[str, type]:
        return self._from_each("settings", "Settings")

    def demos(self) -> dict[str, Callable[["Player"], None]]:
        return self._from_each("demo", "play")

    def shelf_at(self, table: "Table") -> "Shelf[Game[Any, Any]]":
        lids = self._from_each("lid", "LID")
        return Shelf(list(lids.values()), load=lambda name: _from(name, "game", "GAME")(table))

    def import_games(self) -> None:
        """Imports every game ahead of its first guest. Any thread may call it."""
        self._from_each("game", "GAME")

    def _from_each(self, module: str, member: str) -> dict[str, Any]:
        return {name: _from(name, module, member) for name in self.names}


def _from(game: str, module: str, member: str) -> Any:
    return getattr(import_module(f"companion.games.{game}.{module}"), member)
