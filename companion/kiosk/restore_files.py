"""The files that carry a restore across a restart."""

import shutil
from contextlib import suppress
from pathlib import Path

from companion.store.restore_names import JOURNAL, STAGING

SETTINGS_STAGING = ".restore-settings"
"""This is in the settings folder, because a rename cannot cross from the data folder."""
ORDER = f"{STAGING}/order"
FAILURE = ".failed-restore"


def failed_restore(data: Path) -> list[str]:
    """Returns a notice for staff if the restore at this start failed."""
    try:
        return [(data / FAILURE).read_text(encoding="utf-8", errors="replace")]
    except OSError:
        return []


def discard_staging(data: Path, config: Path | None) -> None:
    """Drops a restore that has changed nothing yet. One that is half done needs its files."""
    if (data / JOURNAL).exists():
        return
    with suppress(OSError):
        (data / ORDER).unlink()  # First, so that it never stands without its files.
    if config:
        shutil.rmtree(config / SETTINGS_STAGING, ignore_errors=True)
    shutil.rmtree(data / STAGING, ignore_errors=True)
