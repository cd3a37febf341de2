"""The live table's memory: games, tile tags and notes. It knows no game's rules."""

import json
import math
from collections.abc import Mapping
from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path
from types import MappingProxyType
from typing import Self

from companion.log_limiter import LogLimiter
from companion.store.archive import Archive
from companion.store.changes import Changes
from companion.store.clock import Clock
from companion.store.errors import DamagedDatabase
from companion.store.folder import DataFolder
from companion.store.queries import FINISHED_NOTE
from companion.store.rows import GameRow
from companion.store.values import ON_PAPER, DayStatistics, Status, StoredGame, Tag
from companion.store.writer import Writer
from companion.words import _

KEEP_GAMES = 1000
CATCH_UP_SECONDS = 0.5
OVERDUE_SECONDS = 0.1


class Store:
    """Writes never block or raise: they change a view in memory, which the disk then follows.

    Call it from one thread. Opening raises a `StoreError` for a folder that must not be used.
    """

    def __init__(
        self,
        folder: Path,
        *,
        keep_games: int | None = KEEP_GAMES,
        clock: Clock | None = None,
        overdue_seconds: float = OVERDUE_SECONDS,
    ) -> None:
        self.overdue_seconds = overdue_seconds
        self._clock = clock or Clock()
        self._log = LogLimiter(self._clock.monotonic, lines=1)
        self._folder = DataFolder(folder)
        self._archive = Archive(folder)
        self._writer = Writer(self._folder, keep_games, self._clock, self._log)
        self._view = self._writer.view
        self.writes = 0
        """Counts the changes made since opening."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Saves what it can, refreshes the backup and frees the folder."""
        self._writer.close()

    def transaction(self) -> AbstractContextManager[None]:
        """Commits the block's writes together. An exception does not roll them back."""
        return self._writer.transaction()

    def begin(self, game: str, rules_version: int, options: Mapping[str, object]) -> int:
        """Returns the new game's id. An unfinished game of the same kind becomes abandoned."""
        row = GameRow(
            id=self._view.last_id + 1,
            game=_text(game),
            rules_version=rules_version,
            options=self._json(dict(options)),
            begun_at=self._clock.now().isoformat(timespec="seconds"),
        )
        with self._changing() as changes:
            self.remember(FINISHED_NOTE + row.game, None)
            if earlier := self._view.latest.get(row.game):
                if earlier.status == Status.PLAYING:
                    earlier = changes.games[earlier.id] = earlier._replace(status=Status.ABANDONED)
                changes.retire(earlier)
            self._view.last_id = row.id
            self._view.latest[row.game] = changes.games[row.id] = row
            changes.begun.add(row.id)
        return row.id

    def append(self, game_id: int, move: object) -> None:
        if row := self._open_to_change(game_id):
            self._put(row._replace(moves=(*row.moves, self._json(move))))

    def truncate(self, game_id: int, keep: int) -> None:
        """Undo: keeps the first `keep` moves, and reopens the game if it had finished."""
        if row := self._open_to_change(game_id):
            reopened = row._replace(status=Status.PLAYING, outcome=None, result=None, seconds=None)
            self._put(reopened._replace(moves=row.moves[: max(keep, 0)]))

    def finish(
        self, game_id: int, outcome: str, result: Mapping[str, object], seconds: float
    ) -> None:
        if row := self._open_to_change(game_id):
            self._put(
                row._replace(
                    status=Status.FINISHED,
                    outcome=_text(outcome),
                    result=self._json(dict(result)),
                    seconds=seconds if 0 <= seconds < math.inf else 0,
                )
            )

    def leave_to_paper(self, game: str, seconds: float) -> None:
        """Abandons the unfinished game of this kind, as one that its players scored themselves."""
        if self.has_unfinished(game):
            row = self._view.latest[_text(game)]
            self._put(row._replace(status=Status.ABANDONED, outcome=ON_PAPER, seconds=seconds))

    def set_aside(self, game_id: int, reason: str) -> None:
        """Marks a game that can no longer be replayed. It can still be exported."""
        if row := self._open_to_change(game_id):
            self._put(row._replace(status=Status.SET_ASIDE, reason=_text(reason)))

    def has_unfinished(self, game: str) -> bool:
        row = self._view.latest.get(_text(game))
        return row is not None and row.status == Status.PLAYING

    def unfinished(self, game: str) -> StoredGame | None:
        return self._view.latest[_text(game)].decoded() if self.has_unfinished(game) else None

    def latest(self, game: str) -> StoredGame | None:
        """The last game of this kind, if it is unfinished or was played to its end."""
        row = self._view.latest.get(_text(game))
        return row.decoded() if row and row.status in (Status.PLAYING, Status.FINISHED) else None

    @property
    def last_game_at(self) -> datetime | None:
        """When the newest game began, by the clock of that day."""
        newest = max(self._view.latest.values(), key=lambda row: row.id, default=None)
        return datetime.fromisoformat(newest.begun_at) if newest else None

    def tags(self) -> Mapping[str, Tag]:
        """Returns the tags by UID. The result never changes, so ask again after enrolling."""
        return MappingProxyType(self._view.tags)

    def enrol(self, uid: str, box: str, tile: str) -> None:
        """Replaces the box's earlier tag for this tile, and whatever the UID meant before."""
        tag = Tag(_text(box), _text(tile))
        others = {known: other for known, other in self._view.tags.items() if other != tag}
        self.replace_tags(others | {uid: tag})

    def replace_tags(self, tags: Mapping[str, Tag]) -> None:
        wanted = {_text(uid): Tag(_text(tag.box), _text(tag.tile)) for uid, tag in tags.items()}
        if wanted != self._view.tags:
            with self._changing() as changes:
                self._view.tags = changes.tags = wanted

    def recall(self, key: str) -> object | None:
        value = self._view.notes.get(_text(key))
        return None if value is None else json.loads(value)

    def remember(self, key: str, value: object | None) -> None:
        """Stores a note, or deletes it if `value` is None."""
        key, written = _text(key), None if value is None else self._json(value)
        if written == self._view.notes.get(key):
            return
        with self._changing() as changes:
            changes.notes[key] = written
            if written is None:
                del self._view.notes[key]
            else:
                self._view.notes[key] = written

    def flush(self, timeout: float) -> bool:
        """Waits until everything is committed. Returns False at once if writes are failing."""
        return self._writer.flush(timeout)

    @property
    def is_saving(self) -> bool:
        """False while writes fail, or one has waited for `overdue_seconds`."""
        return self._writer.is_saving(self.overdue_seconds)

    @property
    def notices(self) -> list[str]:
        """Messages for staff about repairs to the database, made at opening or since."""
        return [_(notice).format(folder=self._folder.aside) for notice in self._writer.notices]

    def statistics(self) -> list[DayStatistics]:
        """Reads the disk, so it may wait, or raise a `StoreError`. Unsaved games are left out."""
        self.flush(CATCH_UP_SECONDS)
        try:
            return self._archive.statistics()
        except DamagedDatabase:
            self._writer.suspect_damage()
            self.flush(CATCH_UP_SECONDS)
            return self._archive.statistics()

    def backup_to(self, path: Path) -> None:
        """Waits for the disk, and may raise a `StoreError`. Safe to call from another thread."""
        self.flush(CATCH_UP_SECONDS)
        self._archive.backup_to(path)

    def _changing(self) -> AbstractContextManager[Changes]:
        self.writes += 1
        return self._writer.changing()

    def _open_to_change(self, game_id: int) -> GameRow | None:
        for row in self._view.latest.values():
            if row.id == game_id and row.status != Status.SET_ASIDE:
                return row
        self._log.warn("Ignored a change to game %s, which is closed", game_id)
        return None

    def _put(self, row: GameRow) -> None:
        if row != self._view.latest[row.game]:
            with self._changing() as changes:
                self._view.latest[row.game] = changes.games[row.id] = row
                is_finished = row.status == Status.FINISHED
                self.remember(FINISHED_NOTE + row.game, row.id if is_finished else None)

    def _json(self, value: object) -> str:
        try:
            return json.dumps(value, allow_nan=False, separators=(",", ":"))
        except (TypeError, ValueError) as error:
            self._log.warn("Stored as text, because it is not JSON: %s", error)
            return json.dumps({"not JSON": repr(value)})


def _text(text: str) -> str:
    """Replaces lone surrogates, which SQLite refuses: one refusal would block all later writes."""
    return text.encode(errors="replace").decode()
