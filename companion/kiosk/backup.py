"""Saves a table whole: its database, its settings folder with any pictures, and its own clips."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from companion.kiosk.backup_file import MOST_BYTES, SETTINGS, VOICE, opened, pack
from companion.kiosk.backup_members import DATABASE
from companion.kiosk.identity import identity_of
from companion.kiosk.room import check_room, megabytes, size_of
from companion.store import database
from companion.store.archive import Archive
from companion.store.errors import CannotRead, CannotWrite, StoreError
from companion.store.folder import DataFolder
from companion.words import _


def make_backup(path: Path, data: Path, config: Path | None) -> None:
    """Is safe while a table runs. The file gets its name only after it has been read back."""
    if path.exists():
        raise StoreError(_("{path} already exists. Choose another name.").format(path=path))
    folder = DataFolder(data)
    files = {SETTINGS + name: file for name, file in settings_files(config, folder).items()}
    if folder.voice.is_dir():
        files |= {VOICE + name: file for name, file in _files_in(folder.voice).items()}
    _check_size(path, files, folder)
    # Both are beside the backup: a table's /tmp is in memory, and its card may be full or failing.
    with _scratch(path, "database") as copy, _scratch(path, "zip") as partial:
        Archive(data).backup_to(copy)
        with database.reading(copy) as db:
            database.check_whole(db)
        with partial.open("wb") as file:
            pack({DATABASE: copy, **files}, identity_of(config, copy).table_name, file)
        database.give_to_owner_of_folder(partial)
        database.sync(partial)
        _read_back(partial)
        partial.replace(path)
        database.sync(path.parent)


def settings_files(config: Path | None, data: DataFolder) -> dict[str, Path]:
    """Leaves out the table's data and backups, if they share the folder."""
    if config is None:
        return {}
    files = _files_in(config, data.path, data.aside, data.voice)
    return {
        name: path
        for name, path in files.items()
        if ".sqlite3" not in path.name and not name.endswith(".zip")
    }


def _files_in(folder: Path, *left_out: Path) -> dict[str, Path]:
    """Lists the files that are not hidden, by their names within the folder."""

    def refuse(error: OSError) -> None:
        raise CannotRead(Path(error.filename), error.strerror)

    unwanted, files = {path.resolve() for path in left_out}, {}
    for root, folders, names in os.walk(folder, onerror=refuse):
        folders[:] = sorted(
            name
            for name in folders
            if not name.startswith(".") and Path(root, name).resolve() not in unwanted
        )
        for name in sorted(names):
            path = Path(root, name)
            if path.is_file() and not name.startswith("."):
                files[path.relative_to(folder).as_posix()] = path
    return files


def _check_size(path: Path, files: dict[str, Path], data: DataFolder) -> None:
    for name, file in files.items():
        try:
            name.encode()
        except UnicodeError:
            raise CannotRead(file, _("its name is not UTF-8")) from None
    stored = sum(map(size_of, database.with_journals(data.database)))
    sizes = [stored, *map(size_of, files.values())]
    if sum(sizes) > MOST_BYTES:
        message = _(
            "This table holds {size} MB, and a backup takes at most {most} MB. "
            "Remove some pictures, or use smaller ones."
        )
        raise StoreError(message.format(size=megabytes(sum(sizes)), most=megabytes(MOST_BYTES)))
    check_room((path.parent, [stored, *sizes]))


def _read_back(path: Path) -> None:
    if hasattr(os, "posix_fadvise"):  # Without this, Linux would answer from memory.
        with path.open("rb") as file:
            os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    with opened(path) as backup:
        for name in backup.files:
            deque(backup.chunks(name), maxlen=0)


@contextmanager
def _scratch(beside: Path, kind: str) -> Iterator[Path]:
    path = beside.with_name(f".{beside.name}.{kind}.partial")
    try:
        yield path
    except OSError as error:
        raise CannotWrite(beside, error.strerror or error) from error
    finally:
        with suppress(OSError):
            path.unlink()
