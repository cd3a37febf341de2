"""Moves a table whole: its database, and its settings folder with any pictures in it."""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path, PurePosixPath

from companion.kiosk.backup_file import Contents, pack, unpacked
from companion.kiosk.restore_files import STAGED
from companion.store.archive import Archive, restore
from companion.store.database import give_to_owner_of_folder, sync
from companion.store.errors import CannotRead, CannotWrite, StoreError
from companion.store.folder import DataFolder
from companion.words import _

_SQLITE_HEADER = b"SQLite format 3\0"


def make_backup(path: Path, data: Path, config: Path | None) -> None:
    """Is safe while a table runs. The file gets its name only after it has been read back."""
    if path.exists():
        raise StoreError(_("{path} already exists. Choose another name.").format(path=path))
    settings = _settings_files(config, data) if config else {}
    with tempfile.TemporaryDirectory() as scratch:
        copy = Path(scratch, "copy.sqlite3")
        Archive(data).backup_to(copy)
        with _replacing(path) as partial:
            with partial.open("wb") as file:
                pack(Contents(copy, settings), file)
            _check(partial)


def stage_restore(path: Path, data: Path) -> None:
    """Leaves a checked copy for `apply_staged_restore`."""
    _check(path)
    with _replacing(data / STAGED) as partial:
        shutil.copyfile(path, partial)


def restore_backup(path: Path, data: Path, config: Path | None) -> Path | None:
    """Needs the table closed. Returns the folder that keeps what was replaced, if anything was.

    A bare database, such as the automatic backup, leaves the settings as they are.
    """
    if _is_database(path):
        return restore(data, path)
    with unpacked(path) as contents, ExitStack() as pending:
        if config is None and contents.settings:
            raise StoreError(_("The backup holds settings. Name a folder for them with --config."))
        present = _settings_files(config, data) if config and config.exists() else {}
        # Other files may stay: only a settings file could make this table differ from the backup.
        old = {
            name: file
            for name, file in present.items()
            if name in contents.settings or (name.suffix == ".yaml" and len(name.parts) == 1)
        }
        new = {config / name: file for name, file in contents.settings.items() if config}
        # Whatever can fail is tried first; the new settings get their names as the block ends.
        for target, source in new.items():
            _make_folder(target.parent)
            shutil.copyfile(source, pending.enter_context(_replacing(target)))
        kept = restore(data, contents.database)
        if old:
            kept = kept or DataFolder(data).aside / f"replaced-{datetime.now():%Y%m%d-%H%M%S}"
            _set_aside(old, kept / "settings", spared=set(new))
    return kept


def _set_aside(files: Mapping[PurePosixPath, Path], place: Path, spared: set[Path]) -> None:
    for name, file in files.items():
        _make_folder((place / name).parent)
        with _replacing(place / name) as partial:
            shutil.copyfile(file, partial)
    for file in set(files.values()) - spared:
        with _writing(file):
            file.unlink()


def _settings_files(config: Path, data: Path) -> dict[PurePosixPath, Path]:
    """Leaves out hidden files, and the table's data and backups if they share the folder."""

    def refuse(error: OSError) -> None:
        raise CannotRead(Path(error.filename), error.strerror)

    not_settings = (data.resolve(), DataFolder(data).aside.resolve())
    files = {}
    for root, folders, names in os.walk(config, onerror=refuse):
        folders[:] = [
            name
            for name in folders
            if not name.startswith(".") and Path(root, name).resolve() not in not_settings
        ]
        for name in sorted(names):
            path = Path(root, name)
            is_ours = ".sqlite3" in name or name.endswith(".zip")
            if path.is_file() and not (name.startswith(".") or is_ours):
                files[PurePosixPath(path.relative_to(config))] = path
    return files


def _check(path: Path) -> None:
    with unpacked(path):
        pass


def _is_database(path: Path) -> bool:
    if not path.is_file():
        raise StoreError(_("{path} is not a file. Choose a backup file.").format(path=path))
    try:
        with path.open("rb") as file:
            return file.read(len(_SQLITE_HEADER)) == _SQLITE_HEADER
    except OSError as error:
        raise CannotRead(path, error.strerror) from error


def _make_folder(folder: Path) -> None:
    with _writing(folder):
        for place in (*reversed(folder.parents), folder):
            if not place.exists():
                place.mkdir()
                give_to_owner_of_folder(place)


@contextmanager
def _replacing(path: Path) -> Iterator[Path]:
    """Yields a hidden temporary path, which is renamed to `path` only if the block succeeds."""
    partial = path.with_name(f".{path.name}.partial")
    try:
        with _writing(path):
            yield partial
            give_to_owner_of_folder(partial)
            sync(partial)
            partial.replace(path)
            sync(path.parent)
    finally:
        with suppress(OSError):
            partial.unlink()


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CannotWrite(path, error.strerror or error) from error
