import argparse
from pathlib import Path

from companion.cli.arguments import Commands
from companion.words import _


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("replay", help=_("referee game records"))
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--json", action="store_true", help=_("print one JSON object a file"))
    parser.set_defaults(run=_run)


def _run(args: argparse.Namespace) -> int:
    from companion.cli.games import catalogue
    from companion.cli.replay import replay

    return replay(args.files, catalogue().referees(), args.json)
