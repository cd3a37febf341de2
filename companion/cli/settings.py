"""The settings in force for a command."""

import argparse
import logging

from companion.app.settings import as_mapping, schemas_of, settings_in_force
from companion.cli.arguments import config_folder, data_folder
from companion.cli.games import catalogue
from companion.settings.load import CHOICES_NOTE, LoadedSettings, load_settings
from companion.settings.table import TableSettings
from companion.store.archive import Archive
from companion.store.errors import StoreError

log = logging.getLogger(__name__)


def schemas() -> dict[str, type]:
    return schemas_of(catalogue())


def settings_for_command(args: argparse.Namespace) -> LoadedSettings:
    """Raises SettingsError, because someone at a shell can mend the file."""
    try:
        choices = as_mapping(Archive(data_folder(args)).recall(CHOICES_NOTE))
    except StoreError as error:
        log.warning("Choices made in the menus are left out. %s", error)
        choices = {}
    return load_settings(schemas(), config_folder(args), choices)


def table_name(args: argparse.Namespace) -> str:
    """The name that the table goes by, even while a mistake in its settings awaits mending."""
    recall = Archive(data_folder(args)).recall
    settings, _problems = settings_in_force(catalogue(), config_folder(args), recall)
    return settings.of("table", TableSettings).table_name
