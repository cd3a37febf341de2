"""What is stored of a play beside its options and its moves."""

import logging
from typing import Any

import msgspec

from companion.store.store import Store
from companion.table.game_clock import Reading

log = logging.getLogger(__name__)


class Bookmark(msgspec.Struct, frozen=True, omit_defaults=True):
    id: int
    """The id of the stored game. Each kind of game has one bookmark, for its latest play."""
    seconds: float
    notes: dict[str, Any] = msgspec.field(name="jottings")
    clock: Reading | None = None
    is_ending_due: bool = False
    """Whether the game is over, and its players have yet to see how it ended."""


def read_bookmark(store: Store, game: str) -> Bookmark | None:
    try:
        bookmark: Bookmark | None = msgspec.convert(store.recall(_key(game)), Bookmark | None)
    except msgspec.ValidationError as error:
        log.warning("The notes of %s cannot be read, so only its moves are kept: %s", game, error)
        return None
    return bookmark


def write_bookmark(store: Store, game: str, bookmark: Bookmark) -> None:
    store.remember(_key(game), msgspec.to_builtins(bookmark))


def can_continue(store: Store, game: str) -> bool:
    """Whether a game is unfinished, or was cut off while its ending was being shown."""
    if store.has_unfinished(game):
        return True
    stored = store.recall(_key(game))
    if not (isinstance(stored, dict) and stored.get("is_ending_due")):
        return False
    latest = store.latest(game)
    return latest is not None and latest.id == stored.get("id")


def _key(game: str) -> str:
    return f"play/{game}"
