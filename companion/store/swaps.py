"""Replaces many files as one, so that a power cut leaves all of the old ones or all of the new.

The new files are on the disk first. A journal then lists the renames, and whoever next locks the
data folder completes them. How far they got shows in which files exist, so none is done twice.
"""

import errno
import json
import os
import shutil
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, TypeVar

import msgspec

from companion.store.database import give_to_owner_of_folder, sync
from companion.store.errors import CannotWrite, HalfRestored
from companion.store.restore_names import JOURNAL
from companion.words import _

_Value = TypeVar("_Value")


class Swap(NamedTuple):
    """Moves `live` to `old`, and then `new` to `live`. All are on one file system."""

    live: Path
    old: Path
    new: Path | None = None


class _Journal(msgspec.Struct):
    folder: Path
    swaps: Sequence[Swap]
    scratch: Sequence[Path]


def swap_all(folder: Path, swaps: Sequence[Swap], scratch: Sequence[Path]) -> None:
    """Needs the folder's lock. The `scratch` folders are deleted once every swap is made."""
    for swap in swaps:
        if swap.new and swap.new.is_file() and swap.live.is_dir():
            raise CannotWrite(swap.live, os.strerror(errno.EISDIR))
    path, partial = folder / JOURNAL, folder / f"{JOURNAL}.partial"
    try:
        partial.write_bytes(encoded(_Journal(folder.resolve(), swaps, scratch)))
        give_to_owner_of_folder(partial)
        sync(partial)
        partial.replace(path)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise CannotWrite(folder, error.strerror) from error
    finish_swaps(folder)


def finish_swaps(folder: Path) -> None:
    """Needs the folder's lock. `CannotWrite` means that the old files are all back in place."""
    path = folder / JOURNAL
    if not path.exists():
        return
    try:
        journal = decoded(path.read_bytes(), _Journal)
        if journal.folder != folder.resolve():
            raise ValueError(_("it was begun in {folder}").format(folder=journal.folder))
        sync(folder)
        refusal = _make_or_undo(journal.swaps)
        for changed in {file.parent for swap in journal.swaps for file in swap if file}:
            with suppress(FileNotFoundError, NotADirectoryError):
                sync(changed)
        for scratch in () if refusal else journal.scratch:
            shutil.rmtree(scratch, ignore_errors=True)
        path.unlink()
        sync(folder)
    except (OSError, ValueError) as error:
        raise HalfRestored(folder, error) from error
    if refusal:
        raise refusal


def make_folder(folder: Path) -> None:
    """Makes a folder that outlasts a power cut, and that belongs to the table even under sudo."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir()
        give_to_owner_of_folder(folder)
        sync(folder.parent)


def _make_or_undo(swaps: Sequence[Swap]) -> CannotWrite | None:
    for live, old, new in swaps:
        try:
            if new is None or new.exists():
                _move(live, old)
                if new:
                    _move(new, live)
        except OSError as error:
            _undo(swaps)
            return CannotWrite(live, error.strerror)
    return None


def _undo(swaps: Sequence[Swap]) -> None:
    for live, old, new in reversed(swaps):
        if new and not new.exists():
            _move(live, new)
        _move(old, live)


def _move(source: Path, target: Path) -> None:
    if os.path.lexists(source):
        make_folder(target.parent)
        source.rename(target)


def encoded(value: object) -> bytes:
    """JSON in which paths keep any bytes that are not UTF-8."""
    return json.dumps(msgspec.to_builtins(value, enc_hook=str)).encode()


def decoded(content: bytes, kind: type[_Value]) -> _Value:
    return msgspec.convert(json.loads(content), kind, dec_hook=lambda _kind, text: Path(text))
