"""The settings that a table runs on."""

import logging
from collections.abc import Callable
from pathlib import Path

from companion.app.catalogue import Catalogue
from companion.kiosk.settings import kiosk_schema
from companion.settings.load import (
    CHOICES_NOTE,
    LAST_GOOD_NOTE,
    LoadedSettings,
    SettingsError,
    load_file,
    load_settings,
    settings_from_plain,
)
from companion.settings.table import TableSettings
from companion.store.store import Store

log = logging.getLogger(__name__)


def schemas_of(games: Catalogue) -> dict[str, type]:
    return {"table": TableSettings, "kiosk": kiosk_schema(games.names), **games.settings_schemas()}


def settings_for_table(
    games: Catalogue, folder: Path | None, store: Store
) -> tuple[LoadedSettings, list[str]]:
    """The settings and their problems. With broken files, the table runs on the last good ones."""
    settings, problems = settings_in_force(games, folder, store.recall)
    if problems:
        log.warning("Running on the last good settings, because of:\n%s", "\n".join(problems))
    else:
        store.remember(LAST_GOOD_NOTE, settings.plain())
        store.remember(CHOICES_NOTE, settings.choices)
    return settings, problems


def settings_in_force(
    games: Catalogue, folder: Path | None, recall: Callable[[str], object]
) -> tuple[LoadedSettings, list[str]]:
    """Returns the settings and their problems, as `settings_for_table` does, but stores nothing."""
    choices = as_mapping(recall(CHOICES_NOTE))
    try:
        return load_settings(schemas_of(games), folder, choices), []
    except SettingsError as error:
        last_good = as_mapping(recall(LAST_GOOD_NOTE))
        # Staff need the PIN to see what is wrong, so its reset does not wait for the other files.
        reset = {"reset_pin": folder and _reset_pin_in(games, folder)}
        last_good = last_good | {"kiosk": as_mapping(last_good.get("kiosk")) | reset}
        try:
            return settings_from_plain(schemas_of(games), last_good, choices), error.problems
        except SettingsError:
            return load_settings(schemas_of(games), None), error.problems


def with_waiting_reset(games: Catalogue, settings: LoadedSettings, folder: Path) -> LoadedSettings:
    """Adds the `reset_pin` of a kiosk.yaml that waits in `folder` for room on the card."""
    reset = _reset_pin_in(games, folder)
    return settings if reset is None else settings.choose("kiosk.reset_pin", reset)


def _reset_pin_in(games: Catalogue, folder: Path) -> object:
    path = folder / "kiosk.yaml"
    try:
        return (
            load_file(schemas_of(games), path).value("kiosk.reset_pin") if path.exists() else None
        )
    except (SettingsError, OSError):
        return None


def as_mapping(note: object) -> dict[str, object]:
    return note if isinstance(note, dict) else {}
