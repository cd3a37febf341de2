import argparse
from pathlib import Path

from companion.cli.arguments import Commands, add_folders, config_folder, data_folder
from companion.cli.errors import CommandError
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("backup", help=_("save the whole table in one file"))
    add_folders(parser)
    parser.add_argument(
        "path",
        nargs="?",
        default=".",
        metavar="FILE",
        help=_("a new file, or a folder"),
    )
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from companion.kiosk.backup import make_backup
    from companion.kiosk.identity import identity_of
    from companion.kiosk.stick import next_backup
    from companion.store.folder import DataFolder

    path, data, config = Path(args.path), data_folder(args), config_folder(args)
    if path.is_dir():
        path = next_backup(path, identity_of(config, DataFolder(data).database).table_name)
    elif args.path.endswith("/"):
        raise CommandError(_("There is no folder {folder}.").format(folder=path))
    make_backup(path, data, config)
    print(_("The backup is {path}.").format(path=path))
    return 0
