"""The printed set, in the parts that can be asked for."""

from collections.abc import Callable, Collection

from companion.games.doodads.printed import aid, board, cards, money, notes
from companion.games.doodads.settings import Settings
from companion.printing.sheets import Sheet
from companion.words import _

AUTHOR = "Jonathan Leistiko"

# Those that belong on card come first, so that the printer's tray is changed only once.
PARTS: dict[str, Callable[[Settings], list[Sheet]]] = {
    "cards": cards.sheets,
    "board": board.sheets,
    "money": lambda _settings: money.sheets(),
    "notes": notes.sheets,
    "aid": aid.sheets,
}


def sheets_of(parts: Collection[str], settings: Settings) -> list[Sheet]:
    return [sheet for name, part in PARTS.items() if name in parts for sheet in part(settings)]


def credit() -> str:
    return _("Doodads, a game by {author}").format(author=AUTHOR)
