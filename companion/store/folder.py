"""The data folder: its lock, its files, and putting a good database in place of a bad one."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from companion.store import database, queries
from companion.store.errors import (
    CannotRead,
    CannotWrite,
    DamagedDatabase,
    FolderInUse,
    NotAFolder,
    StoreError,
)
from companion.store.restore_names import STAGING
from companion.store.rows import View
from companion.store.swaps import finish_swaps
from companion.words import N_

RESTORED = N_(
    "The saved data was damaged or missing, so the last automatic backup has been restored. "
    "The latest games may be lost. Damaged files are kept in {folder}."
)
STARTED_AFRESH = N_(
    "The saved data was damaged and there was no usable backup. Tiles may need enrolling again. "
    "Damaged files are kept in {folder}."
)


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self.database = self.path / "companion.sqlite3"
        self.backup = self.path / "backup.sqlite3"
        self.aside = self.path / "set-aside"
        self.voice = self.path / "voice"
        self.staging = self.path / STAGING
        self.replaced = self.staging / "replaced"
        """Gathers what a restore replaces, and then moves into `aside`."""
        self._lock: int | None = None
        with database.explained(path, CannotRead):
            for place in (self.path, *self.path.parents):
                if place.exists() and not place.is_dir():
                    raise NotAFolder(place)

    @property
    def is_locked(self) -> bool:
        return self._lock is not None

    def lock(self) -> None:
        """Locks the folder itself: that needs no write, and ends with the process.

        A restore that was cut short is then finished, so the holder never sees half of one.
        """
        import fcntl  # Windows has none, and loads this file to prepare a card.

        with database.explained(self.path, CannotWrite):
            self.path.mkdir(parents=True, exist_ok=True)
        with database.explained(self.path, CannotRead):
            descriptor = os.open(self.path, os.O_RDONLY)
            try:
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                os.close(descriptor)
                raise FolderInUse(self.path) from None
        self._lock = descriptor
        try:
            with suppress(CannotWrite):  # The restore was undone instead.
                finish_swaps(self.path)
        except BaseException:
            self.unlock()
            raise

    @contextmanager
    def locked(self) -> Iterator[None]:
        self.lock()
        try:
            yield
        finally:
            self.unlock()

    def unlock(self) -> None:
        if self._lock is not None:
            os.close(self._lock)
            self._lock = None

    def is_new(self) -> bool:
        with database.explained(self.path, CannotRead):
            return not (self.database.exists() or self.backup.exists())

    def read_view(self) -> View | None:
        """Returns None if the database is missing, or damaged in a part that play needs."""
        with suppress(DamagedDatabase):
            if self.database.exists() and not self._is_behind_backup():
                with database.reading(self.database) as db:
                    database.check_pages(db, "tags")
                    database.check_pages(db, "notes")
                    return queries.view(db)
        return None

    def read_view_of_backup(self) -> View:
        with ExitStack() as stack:
            backup = self._sound_backup(stack)
            return queries.view(backup) if backup else View()

    def is_sound(self) -> bool:
        """Checks the whole database, and that it is not older than its backup."""
        return _is_sound(self.database) and not self._is_behind_backup()

    def rebuild(self, label: str) -> str | None:
        """Makes a database from the backup, or an empty one. Returns a notice for staff, if any."""
        was_new = self.is_new()
        with ExitStack() as stack:
            backup = self._sound_backup(stack)
            unwanted = database.with_journals(self.database) + ([] if backup else [self.backup])
            with database.replacing(self.database, backup or stack.enter_context(database.empty())):
                self.set_aside(unwanted, label)
        if was_new:
            return None
        return RESTORED if backup else STARTED_AFRESH

    def set_aside(self, files: list[Path], label: str) -> Path | None:
        """Moves the files that exist into a new folder, under the same names."""
        present = [file for file in files if file.exists()]
        if not present:
            return None
        place = self.place_aside(label)
        place.mkdir(parents=True)
        database.give_to_owner_of_folder(self.aside)
        for file in present:
            file.rename(place / file.name)
        for changed in (place, self.aside, self.path):
            database.sync(changed)
        return place

    def place_aside(self, label: str) -> Path:
        """Returns an unused name for a folder of files that are set aside."""
        place, number = self.aside / label, 1
        while place.exists():
            number += 1
            place = self.aside / f"{label}-{number}"
        return place

    def _is_behind_backup(self) -> bool:
        """Whether the backup is newer, as happens when SQLite silently drops a garbled log."""
        with suppress(StoreError), database.reading(self.backup) as backup:
            with database.reading(self.database) as db:
                is_behind = queries.revision(db) < queries.revision(backup)
            return is_behind and _is_sound(self.backup)
        return False

    def _sound_backup(self, stack: ExitStack) -> Connection | None:
        if not _is_sound(self.backup):
            return None
        return stack.enter_context(database.reading(self.backup))


def _is_sound(path: Path) -> bool:
    with suppress(DamagedDatabase):
        if path.exists():
            with database.reading(path) as db:
                database.check_whole(db)
            return True
    return False
