"""Choosing a language, each shown by a picture and its own name."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from companion.kiosk.cards import Cards
from companion.table.phrases import KioskSays
from companion.table.screens.choice import Option
from companion.table.table import Table
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner
from companion.ui.scene import Scene
from companion.words import (
    SOURCE_LANGUAGE,
    _,
    known_locale,
    language,
    languages,
    own_name,
    use_language,
)

if TYPE_CHECKING:
    from babel import Locale

_PICTURED = ("en", "fr", "de")


class Languages(Cards):
    backdrop = "table/home"

    def __init__(self, table: Table, is_kept: bool, needs_grown_up: bool = False) -> None:
        """A language that is not kept lasts until the guests walk away."""
        super().__init__(table)
        self._is_kept, self._needs_grown_up, self._codes = is_kept, needs_grown_up, languages()

    def question(self) -> str:
        return _("Which language?")

    def options(self) -> Sequence[Option]:
        return [
            Option(
                own_name(code),
                partial(_draw_language, code),
                partial(self._pick, code),
                needs_grown_up=self._needs_grown_up,
            )
            for code in self._codes
        ]

    def speech(self) -> Sequence[str]:
        return [KioskSays.HOLD_A_LANGUAGE.words] if self._needs_grown_up else ()

    def patience(self) -> float:
        return 60

    def _pick(self, code: str) -> None:
        if self._is_kept:
            self.table.choose("table.language", code)
        use_language(code)
        self.table.back()


def locale_in_use() -> "Locale | str":
    """Returns the locale for dates. Our English is British, but Babel's default is American."""
    return (language() != SOURCE_LANGUAGE and known_locale(language())) or "en_GB"


def _draw_language(code: str, scene: Scene, box: Box) -> None:
    side = min(box.width, box.height)
    square = Box.around(box.centre, side)
    if code in _PICTURED:
        scene.picture(f"kiosk/languages/{code}", box)
    else:
        scene.picture("kiosk/bubble", square)
        letters = Box.around(square.centre, side * 0.76, side * 0.52).moved(0, -side * 0.08)
        scene.text(code[:2].upper(), letters, side * 0.42, palette.DEEP_BLUE)
    if code == language():
        size = side * 0.36
        scene.picture("icons/yes", corner(square, size, right=0, bottom=0))
