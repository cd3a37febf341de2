"""Backups on a USB stick. They are numbered, because a Pi's date cannot be trusted."""

import os
import re
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from companion.kiosk.backup_file import made_at
from companion.store.errors import StoreError
from companion.words import _

_NUMBERED = re.compile(r"table-backup-(\d{1,6})-", re.IGNORECASE)


class Saved(NamedTuple):
    number: int
    """The backup's number, or 0 if someone has given the file another name."""
    name: str
    made: datetime | None
    """None if the backup cannot be read. It is still listed, so that trying it tells staff why."""


def next_backup(folder: Path) -> Path:
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        raise StoreError(_("The stick or folder is write-protected. Unlock it, or use another."))
    number = 1 + max(map(number_of, folder.iterdir()), default=0)
    return folder / f"table-backup-{number:03}-{date.today()}.zip"


def backups_in(folder: Path) -> list[Saved]:
    """Lists the backups in the folder, newest first."""
    found = []
    for path in folder.iterdir():
        if path.suffix.lower() == ".zip" and not path.name.startswith(".") and path.is_file():
            made = None
            with suppress(StoreError):
                made = made_at(path)
            if made or number_of(path):
                found.append(Saved(number_of(path), path.name, made))
    return sorted(found, key=lambda saved: (saved.number, saved.name), reverse=True)


def number_of(path: Path) -> int:
    numbered = _NUMBERED.match(path.name)
    return int(numbered[1]) if numbered else 0
