"""The database's contents in memory. JSON stays text here, so no caller can alter it later."""

import json
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct, field

from companion.store.values import Status, StoredGame, Tag


class GameRow(NamedTuple):
    """The columns of `games`, then the game's moves."""

    id: int
    game: str
    rules_version: int
    options: str
    begun_at: str
    status: str = Status.PLAYING
    outcome: str | None = None
    result: str | None = None
    seconds: float | None = None
    reason: str | None = None
    moves: tuple[str, ...] = ()

    def decoded(self) -> StoredGame:
        return StoredGame(
            id=self.id,
            game=self.game,
            begun_at=datetime.fromisoformat(self.begun_at),
            status=Status(self.status),
            outcome=self.outcome,
            seconds=self.seconds,
            rules_version=self.rules_version,
            options=json.loads(self.options),
            moves=tuple(json.loads(move) for move in self.moves),
            result=None if self.result is None else json.loads(self.result),
            reason=self.reason,
        )


class View(Struct):
    """The part of the database that play needs, held in memory."""

    latest: dict[str, GameRow] = field(default_factory=dict)
    """The last game of each kind. Only these can still change."""
    tags: dict[str, Tag] = field(default_factory=dict)
    notes: dict[str, str] = field(default_factory=dict)
    last_id: int = 0
