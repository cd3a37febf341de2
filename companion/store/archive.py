"""For commands: reading and backing up a data folder, even beside a live table, and restoring."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from sqlite3 import Connection

from companion.store import database, queries
from companion.store.errors import CannotRead, CannotWrite, StoreError
from companion.store.folder import DataFolder
from companion.store.restoring import put_in_place
from companion.store.values import DayStatistics, GameSummary, StoredGame, Tag
from companion.words import _


class Archive:
    """Reads a data folder without locking or creating anything. An unused one reads as empty."""

    def __init__(self, folder: Path) -> None:
        self._folder = DataFolder(folder)

    def tags(self) -> dict[str, Tag]:
        with self._snapshot() as db:
            return queries.tags(db)

    def recall(self, key: str) -> object | None:
        with self._snapshot() as db:
            return queries.note(db, key)

    def games(self) -> list[GameSummary]:
        """Lists the stored games, oldest first."""
        with self._snapshot() as db:
            return queries.games(db)

    def game(self, game_id: int) -> StoredGame | None:
        if not 0 < game_id < 2**63:
            return None
        with self._snapshot() as db:
            row = queries.game(db, game_id)
            return row.decoded() if row else None

    def statistics(self) -> list[DayStatistics]:
        """Returns the statistics by day and then by game, including pruned games."""
        with self._snapshot() as db:
            return queries.statistics(db)

    def backup_to(self, path: Path) -> None:
        """Writes one self-contained file. Whatever was at `path` stays until it is complete."""
        folder = self._folder
        if folder.is_new():
            message = _("There is nothing to back up in {folder}.")
            raise StoreError(message.format(folder=folder.path))
        own_files = [*database.with_journals(folder.database), folder.backup]
        if path.resolve() in [file.resolve() for file in own_files]:
            message = _("{path} is one of the table's own files. Choose another name.")
            raise StoreError(message.format(path=path))
        with database.reading(folder.database) as db:
            database.check_whole(db)
            database.copy(db, path)

    @contextmanager
    def _snapshot(self) -> Iterator[Connection]:
        is_new = self._folder.is_new()
        with database.empty() if is_new else database.reading(self._folder.database) as db:
            db.execute("BEGIN")
            yield db


def restore(folder: Path, path: Path) -> Path | None:
    """Makes the backup at `path` the table's data. Returns where the replaced files are kept."""
    data = DataFolder(folder)
    with database.explained(path, CannotRead):
        is_folder = path.is_dir()
    if is_folder:
        raise StoreError(_("{path} is a folder. Choose a backup file.").format(path=path))
    with database.reading(path) as db:
        database.check_whole(db)
    with data.locked():
        shutil.rmtree(data.staging, ignore_errors=True)
        try:
            return put_in_place(data, path)
        except CannotWrite:
            shutil.rmtree(data.staging, ignore_errors=True)
            raise
