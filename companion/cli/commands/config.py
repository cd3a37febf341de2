import argparse

from companion.cli.arguments import Commands, add_folders, config_folder
from companion.words import _


def add_to(commands: Commands) -> None:
    verbs = commands.add_parser("config", help=_("work with the settings")).add_subparsers(
        metavar="COMMAND", required=True
    )
    check = verbs.add_parser("check", help=_("check the settings, and show those in force"))
    add_folders(check)
    check.add_argument("--json", action="store_true", help=_("print them as JSON, keyed by file"))
    check.set_defaults(run=_check)


def _check(args: argparse.Namespace) -> int:
    from companion.cli.config_check import list_ignored, report
    from companion.cli.settings import settings_for_command

    report(settings_for_command(args), args.json)
    if folder := config_folder(args):
        list_ignored(folder)
    return 0
