"""Protects keys from children who hammer them."""

from collections.abc import Callable

from companion.table.screen import Action
from companion.table.table import Table

BIG_BUTTON_CALM = 3.0
PANEL_CALM = 1.0


class Hammered:
    """Counts a press only after a pause with no presses. Every press restarts the pause."""

    def __init__(self, table: Table, calm_seconds: float) -> None:
        self._table, self._calm_seconds = table, calm_seconds
        self._last_press = table.now

    def meaning(self, action: Action) -> Action:
        return Action(action.label, action.picture, lambda: self._press(action.do), repeats=True)

    def _press(self, do: Callable[[], None]) -> None:
        was_calm = self._table.now - self._last_press >= self._calm_seconds
        self._last_press = self._table.now
        if was_calm:
            do()
