import argparse

from companion.cli.arguments import Commands, add_folders, data_to_read
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("stats", help=_("print plays, wins and lengths as CSV"))
    add_folders(parser)
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from companion.cli.settings import table_name
    from companion.cli.stats import as_csv
    from companion.cli.terminal import say
    from companion.store.archive import Archive

    say(as_csv(Archive(data_to_read(args)).statistics(), table_name(args)), end="")
    return 0
