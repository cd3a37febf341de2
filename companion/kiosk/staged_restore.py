"""A restore needs the store closed, so the staff menu leaves it for whatever starts next."""

import logging
from contextlib import suppress
from pathlib import Path

from companion.kiosk.restore_files import FAILURE, ORDER, discard_staging
from companion.store.errors import FolderInUse, StoreError
from companion.store.restore_names import has_unfinished_restore
from companion.words import _

log = logging.getLogger(__name__)


def confirm_restore(ready: Path, data: Path) -> None:
    """Takes what `stage_restore` returned. Call it only when the table is about to restart."""
    from companion.store.database import sync

    ready.rename(data / ORDER)
    with suppress(OSError):  # It stands now, so staff must not be told that it failed.
        sync(ready.parent)


def apply_staged_restore(data: Path, config: Path | None) -> None:
    """Call before the store opens. It raises nothing: a failure goes to the health page."""
    with suppress(OSError):
        (data / FAILURE).unlink()
    if failure := finish_restore(data, config, is_last_try=True):
        with suppress(OSError):
            (data / FAILURE).write_text(failure, encoding="utf-8", errors="replace")


def finish_restore(data: Path, config: Path | None, is_last_try: bool = False) -> str | None:
    """Completes a restore that was confirmed or cut short, and clears away one that was neither.

    Returns the cause of any failure. Only a table can show that to staff, so it has the last try.
    """
    try:
        with suppress(FolderInUse):
            if has_unfinished_restore(data):
                _finish(data, config, is_last_try)
    except (StoreError, OSError, ValueError) as error:
        failure = _("The backup could not be restored. {cause}").format(cause=error)
        log.warning("%s", failure)
        return failure
    return None


def _finish(data: Path, config: Path | None, is_last_try: bool) -> None:
    # Imported late: nearly every start has nothing to restore.
    from companion.kiosk.restore_order import Order, carry_out
    from companion.store.folder import DataFolder
    from companion.store.swaps import Swap, decoded

    folder = DataFolder(data)
    path = folder.path / ORDER
    with folder.locked():
        try:
            if path.exists():
                # The order goes in the same step as the rest, so it is never carried out twice.
                spent = Swap(path, path.with_suffix(".done"))
                carry_out(decoded(path.read_bytes(), Order), folder, spent)
        finally:
            if is_last_try or not path.exists():
                discard_staging(data, config)
