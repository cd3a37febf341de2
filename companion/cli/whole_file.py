"""Writes a file completely, or not at all."""

import os
from pathlib import Path

from companion.store.errors import CannotWrite


def write_whole(file: Path, content: bytes) -> None:
    """Replaces the file only once the new content is safely on the disk."""
    try:
        if file.exists() and not file.is_file():
            file.write_bytes(content)
        else:
            _replace(Path(os.path.realpath(file)), content)
    except OSError as error:
        raise CannotWrite(file, error.strerror) from error


def _replace(target: Path, content: bytes) -> None:
    if target.exists():
        target.open("ab").close()  # A rename alone would replace a file that is read-only.
    partial = target.with_name(f".{target.name}.partial")
    try:
        with partial.open("wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
