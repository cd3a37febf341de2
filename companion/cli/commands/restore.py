import argparse
import sys
import time
from pathlib import Path

from companion.bundled import APP
from companion.cli.arguments import Commands, add_folders, config_folder, data_folder
from companion.words import _

_WARNING_SECONDS = 10
_MOST_LISTED = 10


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("restore", help=_("make a backup this table's data and settings"))
    add_folders(parser)
    parser.add_argument("path", type=Path, metavar="FILE")
    how = parser.add_mutually_exclusive_group()
    how.add_argument("--only", choices=("tiles", "settings"), help=_("copy just this part"))
    how.add_argument(
        "--take-name", action="store_true", help=_("take the name of the backup's table too")
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from platformdirs import user_config_path

    from companion.kiosk.identity import identity_of
    from companion.kiosk.restore import is_database, restore_backup
    from companion.kiosk.restore_order import Part
    from companion.store.folder import DataFolder

    config, folder = config_folder(args) or user_config_path(APP), DataFolder(data_folder(args))
    part, own = Part(args.only or Part.ALL), identity_of(config, folder.database)
    takes_name = args.take_name or (folder.is_new() and own.name is None)
    other = None if is_database(args.path) else _look_into(args.path)
    is_foreign = other not in (None, own.table_name)
    if is_foreign:
        warning = _('This backup is from another table, "{other}". This one is "{own}".')
        print(warning.format(other=other, own=own.table_name), file=sys.stderr)
        if part is Part.ALL and not takes_name:
            _give_time_to_stop()
    kept = restore_backup(args.path, folder.path, config, part, takes_name)
    print(_("Restored from {path}.").format(path=args.path))
    if kept:
        print(_("What it replaced is kept in {folder}.").format(folder=kept))
    if is_foreign:
        name = identity_of(config, folder.database).table_name
        print(_("Name afterwards: {name}").format(name=name))
    return 0


def _look_into(path: Path) -> str | None:
    """Lists the files that are no part of the backup, and returns the name of its table."""
    from companion.kiosk.backup_file import opened

    with opened(path) as backup:
        if ignored := backup.ignored:
            names = [*ignored[:_MOST_LISTED], *(["…"] if ignored[_MOST_LISTED:] else [])]
            message = _("These are no part of the backup, and are ignored: {names}")
            print(message.format(names=", ".join(names)), file=sys.stderr)
        return backup.manifest.table


def _give_time_to_stop() -> None:
    """It asks nothing, since a script could not answer."""
    if sys.stderr.isatty():
        message = _("Its games and settings will be replaced in {seconds} seconds. Ctrl+C stops.")
        print(message.format(seconds=_WARNING_SECONDS), file=sys.stderr)
        time.sleep(_WARNING_SECONDS)
