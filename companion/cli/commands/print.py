import argparse
import shlex
import sys
from pathlib import Path

from companion.cli.arguments import Commands, add_folders
from companion.cli.errors import CommandError
from companion.printing.paper import PAPERS
from companion.words import _, languages

DOODADS_PARTS = ("cards", "board", "money", "notes", "aid")


def add_to(commands: Commands) -> None:
    sets = commands.add_parser("print", help=_("make sheets to print, as a PDF")).add_subparsers(
        metavar="WHAT", required=True
    )
    doodads = sets.add_parser("doodads", help=_("the cards, board, money and rules of Doodads"))
    add_folders(doodads)
    doodads.add_argument("file", type=Path, metavar="FILE.pdf")
    doodads.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help=_("the paper, if not A4")
    )
    doodads.add_argument(
        "--language", choices=languages(), help=_("the language, if not the table's own")
    )
    doodads.add_argument(
        "--backs", action="store_true", help=_("add the cards' backs, for two-sided printing")
    )
    doodads.add_argument(
        "--only",
        action="append",
        choices=DOODADS_PARTS,
        help=_("print only this part; give it again for another"),
    )
    doodads.set_defaults(run=_print_doodads)


def _print_doodads(args: argparse.Namespace) -> int:
    try:
        from companion.cli.printing import print_doodads
    except ModuleNotFoundError as error:
        if error.name != "fpdf":
            raise
        message = _("Printing needs fpdf2, which is not installed. Run: {command}")
        command = f"{shlex.quote(sys.executable)} -m pip install fpdf2"
        raise CommandError(message.format(command=command)) from error
    print_doodads(args, args.only or DOODADS_PARTS)
    return 0
