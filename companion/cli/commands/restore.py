import argparse
from pathlib import Path

from companion.bundled import APP
from companion.cli.arguments import Commands, add_folders, config_folder, data_folder
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("restore", help=_("make a backup this table's data and settings"))
    add_folders(parser)
    parser.add_argument("path", type=Path, metavar="FILE")
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from platformdirs import user_config_path

    from companion.kiosk.backup import restore_backup

    config = config_folder(args) or user_config_path(APP)
    kept = restore_backup(args.path, data_folder(args), config)
    print(_("Restored from {path}.").format(path=args.path))
    if kept:
        print(_("What it replaced is kept in {folder}.").format(folder=kept))
    return 0
