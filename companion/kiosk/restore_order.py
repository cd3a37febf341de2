"""What a restore is to do, and the changes to the database that follow from it."""

import json
from collections.abc import Sequence
from enum import StrEnum
from pathlib import Path

import msgspec

from companion.kiosk.identity import NAME, Identity, identity_of, mapping_in
from companion.kiosk.pin import PIN_NOTE, pin_holds
from companion.settings.load import CHOICES_NOTE, LAST_GOOD_NOTE
from companion.store import database, queries
from companion.store.changes import Changes
from companion.store.folder import DataFolder
from companion.store.restoring import put_in_place
from companion.store.swaps import Swap
from companion.table.tags import BOXES_NOTE_ENDING

INCOMING = "incoming.sqlite3"


class Part(StrEnum):
    ALL = "all"
    TILES = "tiles"
    SETTINGS = "settings"


class Order(msgspec.Struct):
    """A restore whose files are checked and on the card, so that only renames remain."""

    part: Part
    config: Path | None
    new_settings: Path | None
    """The folder of the settings files that will be in force."""
    name: str | None
    """The name to take. With None, the table keeps its own."""
    files: Sequence[Swap]
    scratch: Sequence[Path]


def carry_out(order: Order, folder: DataFolder, *more: Swap) -> Path | None:
    """Needs the folder's lock. Returns where the replaced files are kept, if there were any."""
    incoming = folder.staging / INCOMING
    changes = Changes(since=0)
    if order.part is Part.TILES:
        _copy_tiles(incoming, folder, changes)
    else:
        own = identity_of(order.config, folder.database)
        new = identity_of(order.new_settings, incoming)
        notes = {CHOICES_NOTE: _choices(incoming, own, new, order.name)}
        if order.part is Part.SETTINGS:
            notes[LAST_GOOD_NOTE] = mapping_in(incoming, LAST_GOOD_NOTE)
            # The other table's `reset_pin` is no request to reset this one's.
            pin = mapping_in(folder.database, PIN_NOTE)
            seen = {"reset_pin": new.kiosk.reset_pin or pin.get("reset_pin")}
            notes[PIN_NOTE] = pin | seen if pin_holds(pin, folder.path, own.kiosk) else {}
        changes.notes = {key: json.dumps(note) if note else None for key, note in notes.items()}
    own_database = None if folder.is_new() else folder.database
    source = incoming if order.part is Part.ALL else own_database
    return put_in_place(folder, source, changes, [*order.files, *more], order.scratch)


def _choices(incoming: Path, own: Identity, new: Identity, taken: str | None) -> dict[str, object]:
    """The backup's choices, and one that sets the name, since no YAML file is ever rewritten."""
    choices = mapping_in(incoming, CHOICES_NOTE)
    if taken == new.table_name:
        return choices
    choices.pop(NAME, None)
    if (name := taken or own.name) != new.name_in_file:
        choices[NAME] = {"value": name, "instead_of": new.name_in_file}
    return choices


def _copy_tiles(incoming: Path, folder: DataFolder, changes: Changes) -> None:
    with database.reading(incoming) as db:
        theirs = queries.view(db)
    own = folder.read_view()
    keys = {*theirs.notes, *(own.notes if own else ())}
    changes.tags = theirs.tags
    changes.notes = {key: theirs.notes.get(key) for key in keys if key.endswith(BOXES_NOTE_ENDING)}
