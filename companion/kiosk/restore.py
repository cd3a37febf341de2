"""Restoring a backup. All that is slow or may fail is done first, beside the table's own files."""

import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from companion.kiosk.backup import settings_files
from companion.kiosk.backup_file import SETTINGS, VOICE, Backup, BadBackup, chunks_of, opened
from companion.kiosk.backup_members import DATABASE
from companion.kiosk.restore_files import SETTINGS_STAGING, discard_staging
from companion.kiosk.restore_order import INCOMING, Order, Part, carry_out
from companion.kiosk.room import check_room, size_of
from companion.store import database, queries
from companion.store.errors import (
    CannotRead,
    CannotWrite,
    DamagedDatabase,
    NewerDatabase,
    StoreError,
)
from companion.store.folder import DataFolder
from companion.store.swaps import Swap, encoded, make_folder
from companion.words import _

_SQLITE_HEADER = b"SQLite format 3\0"
_DATABASE_COPIES = 3
"""The backup's own, the table's next one, and that one's automatic backup."""


class Wish(NamedTuple):
    path: Path
    part: Part = Part.ALL
    takes_name: bool = False


def restore_backup(
    path: Path, data: Path, config: Path | None, part: Part = Part.ALL, takes_name: bool = False
) -> Path | None:
    """Needs the table closed. Returns the folder that keeps what was replaced, if anything was.

    A bare database, such as the automatic backup, leaves the settings files as they are.
    """
    folder = DataFolder(data)
    with folder.locked(), _staging(folder, config):
        return carry_out(_stage(Wish(path, part, takes_name), folder, config), folder)


def stage_restore(wish: Wish, data: Path, config: Path | None) -> Path:
    """For a running table. Nothing comes of it unless the result is given to `confirm_restore`."""
    folder = DataFolder(data)
    with _staging(folder, config):
        order = _stage(wish, folder, config)
        # A name of its own, so that it cannot be confirmed once another has taken its place.
        ready = folder.staging / f"ready-{os.urandom(8).hex()}"
        _write(ready, [encoded(order)])
    return ready


def is_database(path: Path) -> bool:
    if path.is_dir():
        return False
    if not path.is_file():
        raise StoreError(_("{path} is not a file. Choose a backup file.").format(path=path))
    with database.explained(path, CannotRead), path.open("rb") as file:
        return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER


@contextmanager
def _staging(folder: DataFolder, config: Path | None) -> Iterator[None]:
    discard_staging(folder.path, config)
    try:
        yield
    except BaseException:
        discard_staging(folder.path, config)
        raise


def _stage(wish: Wish, folder: DataFolder, config: Path | None) -> Order:
    config = config and config.absolute()
    if is_database(wish.path):
        order = _stage_database(wish, folder, config)
    else:
        with opened(wish.path) as backup:
            order = _stage_backup(backup, wish, folder, config)
    with database.reading(folder.staging / INCOMING) as db:
        if wish.part is Part.TILES and not queries.tags(db):
            raise StoreError(_("There are no tiles in this backup."))
    return order


def _stage_database(wish: Wish, folder: DataFolder, config: Path | None) -> Order:
    if wish.part is Part.SETTINGS:
        raise StoreError(_("{path} is only a database, with no settings.").format(path=wish.path))
    check_room((folder.path, _databases(size_of(wish.path), wish.part, folder)))
    with database.reading(wish.path) as db:
        database.check_whole(db)
        with _writing(folder.staging):
            make_folder(folder.staging)
        database.copy(db, folder.staging / INCOMING)
    return Order(wish.part, config, config, None, (), ())


def _stage_backup(backup: Backup, wish: Wish, folder: DataFolder, config: Path | None) -> Order:
    name = backup.manifest.table if wish.takes_name and wish.part is Part.ALL else None
    order = Order(wish.part, config, None, name, (), ())
    settings: dict[str, Swap] = {}
    clips: dict[str, Swap] = {}
    if wish.part is not Part.TILES:
        clips = _swaps(backup, VOICE, folder.voice, folder.staging / VOICE, folder.replaced / VOICE)
        if config:
            scratch = config / SETTINGS_STAGING
            order.new_settings, order.scratch = scratch / "new", [scratch]
            settings = _swaps(backup, SETTINGS, config, scratch / "new", scratch / "old")
            settings |= _surplus(backup, config, folder, scratch / "old")
        elif backup.manifest.settings:
            raise StoreError(_("The backup holds settings. Name a folder for them with --config."))
    # The settings may be on another file system, so those that are replaced are kept by copying.
    kept = {name: swap.live for name, swap in settings.items() if swap.live.is_file()}
    check_room(
        (config or folder.path, _sizes(backup, settings)),
        (folder.path, _databases(backup.files[DATABASE].size, wish.part, folder)),
        (folder.path, [*_sizes(backup, clips), *map(size_of, kept.values())]),
    )
    _unpack_database(backup, folder.staging / INCOMING)
    for name, swap in (settings | clips).items():
        if swap.new:
            _write(swap.new, backup.chunks(name))
    for name, live in kept.items():
        _write(folder.replaced / name, chunks_of(live))
    order.files = [*settings.values(), *clips.values()]
    return order


def _swaps(backup: Backup, prefix: str, live: Path, new: Path, old: Path) -> dict[str, Swap]:
    """Leaves out the pictures and clips that the table already has, which is often all of them."""
    return {
        prefix + name: Swap(live / name, old / name, new / name)
        for name in backup.names_under(prefix)
        if _is_settings_file(name) or not _is_same(backup, prefix + name, live / name)
    }


def _surplus(backup: Backup, config: Path, folder: DataFolder, old: Path) -> dict[str, Swap]:
    """Other files may stay: only a settings file could make this table differ from the backup."""
    return {
        SETTINGS + name: Swap(file, old / name)
        for name, file in (settings_files(config, folder) if config.exists() else {}).items()
        if _is_settings_file(name) and SETTINGS + name not in backup.files
    }


def _is_settings_file(name: str) -> bool:
    return name.endswith(".yaml") and "/" not in name


def _is_same(backup: Backup, name: str, file: Path) -> bool:
    if not file.is_file() or size_of(file) != backup.files[name].size:
        return False
    return all(ours == theirs for ours, theirs in zip_longest(chunks_of(file), backup.chunks(name)))


def _sizes(backup: Backup, swaps: Mapping[str, Swap]) -> list[int]:
    return [backup.files[name].size for name, swap in swaps.items() if swap.new]


def _databases(size: int, part: Part, folder: DataFolder) -> list[int]:
    return [size if part is Part.ALL else max(size, size_of(folder.database))] * _DATABASE_COPIES


def _unpack_database(backup: Backup, target: Path) -> None:
    _write(target, backup.chunks(DATABASE))
    try:
        with database.reading(target) as db:
            database.check_whole(db)
    except NewerDatabase:
        raise NewerDatabase(backup.path) from None
    except DamagedDatabase as error:
        raise BadBackup(backup.path, error.__cause__ or DATABASE) from error


def _write(target: Path, chunks: Iterable[bytes]) -> None:
    with _writing(target):
        make_folder(target.parent)
        with target.open("wb") as file:
            file.writelines(chunks)
        database.give_to_owner_of_folder(target)
        database.sync(target)
        database.sync(target.parent)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotWrite(path, error.strerror or error) from error
