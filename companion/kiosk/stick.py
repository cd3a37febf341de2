"""Backups on a USB stick. They are numbered, because a Pi's date cannot be trusted."""

import os
import re
import unicodedata
from contextlib import suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from companion.kiosk.backup_file import manifest_of
from companion.kiosk.backup_members import MANIFEST, files_near
from companion.store.errors import StoreError
from companion.words import _

_NUMBERED = re.compile(r"table-backup-(\d{1,6})-", re.IGNORECASE)


class Saved(NamedTuple):
    number: int
    """The backup's number, or 0 if someone has given the file another name."""
    place: Path
    """Where it is, from the top of the stick."""
    made: datetime | None
    """None if the backup cannot be read. It is still listed, so that trying it tells staff why."""
    table: str | None


def next_backup(folder: Path, table: str = "") -> Path:
    if os.statvfs(folder).f_flag & os.ST_RDONLY:
        raise StoreError(_("The stick or folder is write-protected. Unlock it, or use another."))
    number = 1 + max(map(number_of, folder.iterdir()), default=0)
    # Only these letters are safe on every kind of stick, and on every laptop.
    plain = unicodedata.normalize("NFKD", table.casefold()).encode("ascii", "ignore").decode()
    words = [f"table-backup-{number:03}-{date.today()}", *re.findall(r"[a-z0-9]+", plain)]
    return folder / f"{'-'.join(words)}.zip"


def clear_unfinished(stick: Path) -> None:
    """Deletes what a backup left when its stick was pulled out, which no laptop would show."""
    for path in stick.glob(".table-backup-*.partial*"):
        with suppress(OSError):
            path.unlink()


def backups_in(folder: Path) -> list[Saved]:
    """Lists the backups in and near the top of the folder, newest first."""
    found = []
    for file in files_near(folder):
        if file.name == MANIFEST or file.suffix.lower() == ".zip" or number_of(file):
            path = file.parent if file.name == MANIFEST else file
            saved = Saved(number_of(path), path.relative_to(folder), None, None)
            with suppress(StoreError):
                manifest = manifest_of(path)
                saved = saved._replace(made=manifest.made, table=manifest.table)
            if saved.made or saved.number:
                found.append(saved)
    return sorted(found, key=lambda saved: (saved.number, saved.place), reverse=True)


def number_of(path: Path) -> int:
    numbered = None if path.name.startswith(".") else _NUMBERED.search(path.name)
    return int(numbered[1]) if numbered else 0
