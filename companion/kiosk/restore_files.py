"""The files in the data folder that carry a restore across a restart."""

from pathlib import Path

STAGED = ".staged-restore"
FAILURE = ".failed-restore"


def failed_restore(data: Path) -> list[str]:
    """Returns a notice for staff if the restore at this start failed."""
    try:
        return [(data / FAILURE).read_text(encoding="utf-8", errors="replace")]
    except OSError:
        return []
