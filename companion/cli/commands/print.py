import argparse
import shlex
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from companion.cli.arguments import Commands, add_folders
from companion.cli.errors import CommandError
from companion.cli.kit_sizes import SIZES, length
from companion.printing.paper import PAPERS
from companion.words import _, languages

DOODADS_PARTS = ("cards", "board", "money", "notes", "aid")
PANEL_PARTS = ("faces", "template", "stickers", "staff")


def add_to(commands: Commands) -> None:
    sets = commands.add_parser("print", help=_("make sheets to print, as a PDF")).add_subparsers(
        metavar="WHAT", required=True
    )
    doodads = sets.add_parser("doodads", help=_("the cards, board, money and rules of Doodads"))
    _add_shared_flags(doodads, DOODADS_PARTS)
    doodads.add_argument(
        "--backs", action="store_true", help=_("add the cards' backs, for two-sided printing")
    )
    doodads.set_defaults(run=_print_doodads)

    panel = sets.add_parser(
        "panel", help=_("the buttons' faces, a drilling template, a sticker guide and a staff card")
    )
    _add_shared_flags(panel, PANEL_PARTS)
    for name, size in SIZES.items():
        panel.add_argument(
            f"--{name}",
            type=partial(length, size),
            default=size.usual,
            metavar="MM",
            help=f"{_(size.meaning)} ({size.usual} mm)",
        )
    panel.add_argument("--name", help=_("the name on the staff card, if not the table's own"))
    panel.set_defaults(run=_print_panel)


def _add_shared_flags(parser: argparse.ArgumentParser, parts: Sequence[str]) -> None:
    add_folders(parser)
    parser.add_argument("file", type=Path, metavar="FILE.pdf")
    parser.add_argument(
        "--paper", type=str.lower, choices=PAPERS, default="a4", help=_("the paper, if not A4")
    )
    parser.add_argument(
        "--language", choices=languages(), help=_("the language, if not the table's own")
    )
    parser.add_argument(
        "--only",
        action="append",
        choices=parts,
        help=_("print only this part; give it again for another"),
    )


def _print_doodads(args: argparse.Namespace) -> int:
    with _needing_fpdf():
        from companion.cli.printing import print_doodads
    print_doodads(args, args.only or DOODADS_PARTS)
    return 0


def _print_panel(args: argparse.Namespace) -> int:
    with _needing_fpdf():
        from companion.cli.printing import print_panel
    print_panel(args, args.only or PANEL_PARTS)
    return 0


@contextmanager
def _needing_fpdf() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "fpdf":
            raise
        message = _("Printing needs fpdf2, which is not installed. Run: {command}")
        command = f"{shlex.quote(sys.executable)} -m pip install fpdf2"
        raise CommandError(message.format(command=command)) from error
