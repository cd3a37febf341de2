"""Puts another database in the table's place, in one step with any files that belong to it."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from companion.store import database
from companion.store.changes import Changes
from companion.store.clock import Clock
from companion.store.errors import CannotWrite
from companion.store.folder import DataFolder
from companion.store.swaps import Swap, make_folder, swap_all


def put_in_place(
    folder: DataFolder,
    source: Path | None,
    changes: Changes | None = None,
    files: Sequence[Swap] = (),
    scratch: Sequence[Path] = (),
) -> Path | None:
    """Makes a copy of `source`, or an empty database, the table's own, with any `changes` made.

    Needs the folder's lock. Returns where the replaced files are kept, if there were any.
    """
    new, new_backup = (folder.staging / file.name for file in (folder.database, folder.backup))
    with database.explained(folder.path, CannotWrite):
        make_folder(folder.staging)
        for stale in database.with_journals(new):
            stale.unlink(missing_ok=True)
    with database.reading(source) if source else database.empty() as db:
        database.copy(db, new)
    with database.explained(new, CannotWrite), closing(database.open_for_writing(new)) as db:
        if changes:
            changes.commit(db, keep_games=None, written={})
        database.copy(db, new_backup)
    replacements = {folder.database: new, folder.backup: new_backup}
    swaps = [
        Swap(live, folder.replaced / live.name, replacements.get(live))
        for live in (*database.with_journals(folder.database), folder.backup)
    ]
    swaps += files
    kept = None
    if folder.replaced.exists() or any(
        swap.live.exists() and swap.old.is_relative_to(folder.replaced) for swap in swaps
    ):
        kept = folder.place_aside(f"replaced-{Clock().now():%Y%m%d-%H%M%S}")
        with database.explained(folder.path, CannotWrite):
            make_folder(folder.replaced)
        swaps.append(Swap(kept, folder.staging / "unused", folder.replaced))
    swap_all(folder.path, swaps, [*scratch, folder.staging])
    return kept
