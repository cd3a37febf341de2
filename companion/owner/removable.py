"""Writing to a card or a stick, which may be full, or pulled out at any moment."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from companion.store.errors import CannotWrite


def copy_whole(source: Path, target: Path) -> None:
    """The copy gets its name only once all of it has been written."""
    partial = target.with_name(f".{target.name}.partial")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with source.open("rb") as original, partial.open("wb") as copy:
            shutil.copyfileobj(original, copy)
            copy.flush()
            os.fsync(copy.fileno())
        partial.replace(target)
    except OSError as error:
        raise CannotWrite(target, error.strerror) from error
    finally:
        with suppress(OSError):
            partial.unlink()
