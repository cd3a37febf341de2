"""The settings that say which table this is, read without the games and without a running table."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from companion.kiosk.settings import KioskSettings
from companion.settings.load import (
    CHOICES_NOTE,
    LAST_GOOD_NOTE,
    SettingsError,
    load_settings,
    settings_from_plain,
)
from companion.settings.table import TableSettings
from companion.store import database, queries
from companion.store.errors import StoreError

NAME = "table.name"

_SCHEMAS: dict[str, type] = {"table": TableSettings, "kiosk": KioskSettings}


class Identity(NamedTuple):
    table_name: str
    """What the table goes by, which may be its host name."""
    name: str | None
    name_in_file: object
    """What table.yaml says, beneath any stored choice."""
    kiosk: KioskSettings


def identity_of(config: Path | None, stored: Path) -> Identity:
    """Reads a settings folder and a database. Either may be missing or broken."""
    choices = mapping_in(stored, CHOICES_NOTE)
    try:
        settings = load_settings(_SCHEMAS, config if config and config.exists() else None, choices)
    except SettingsError:
        settings = settings_from_plain(_SCHEMAS, mapping_in(stored, LAST_GOOD_NOTE), choices)
    own, kiosk = settings.of("table", TableSettings), settings.of("kiosk", KioskSettings)
    return Identity(own.table_name, own.name, settings.without_choice(NAME), kiosk)


def mapping_in(stored: Path, key: str) -> dict[str, Any]:
    """Returns a note of the database, or an empty one if it cannot be read."""
    with suppress(StoreError), database.reading(stored) as db:
        note = queries.note(db, key)
        return note if isinstance(note, dict) else {}
    return {}
