"""`companion print`: turns a set of sheets into a PDF file."""

import argparse
import unicodedata
from collections.abc import Collection, Sequence
from pathlib import Path

from companion.cli.errors import CommandError
from companion.cli.kit_sizes import check_spacing
from companion.cli.settings import settings_for_command
from companion.cli.whole_file import write_whole
from companion.games.doodads.lid import LID
from companion.games.doodads.printed.parts import credit, sheets_of
from companion.games.doodads.settings import Settings
from companion.games.doudou.printed import sticker_sheets
from companion.kiosk.printed import faces, staff_card, template
from companion.printing.paper import PAPERS
from companion.printing.pdf import as_pdf
from companion.printing.sheets import Sheet, pages
from companion.printing.typesetting import Unprintable
from companion.settings.table import TableSettings
from companion.words import _, ngettext, speaking


def print_doodads(args: argparse.Namespace, parts: Collection[str]) -> None:
    settings = settings_for_command(args)
    # The sheets are in the players' language, but the command goes on answering in its own.
    with speaking(args.language or str(settings.value("table.language"))):
        sheets, title = sheets_of(parts, settings.of(LID.name, Settings)), credit()
    try:
        _save(sheets, title, args.file, args.paper, backs=args.backs)
    except Unprintable as error:
        advice = _("Nothing was written. Names are set in doodads.yaml.")
        raise CommandError(f"{error}\n{advice}") from error


def print_panel(args: argparse.Namespace, parts: Collection[str]) -> None:
    if "template" in parts:
        check_spacing(hole=args.hole, face=args.face, spacing=args.spacing)
    table = settings_for_command(args).of("table", TableSettings)
    # The host name does not stand in here, since it is usually that of the maker's laptop.
    given = (table.name or "") if args.name is None else args.name
    name = unicodedata.normalize("NFC", " ".join(given.split()))
    with speaking(args.language or table.language):
        kit = {
            "faces": faces.sheets(args.face),
            "template": template.sheets(args.hole, args.spacing),
            "stickers": sticker_sheets(args.sticker),
            "staff": staff_card.sheets(name),
        }
    sheets = [sheet for part, made in kit.items() if part in parts for sheet in made]
    try:
        _save(sheets, "Table Companion", args.file, args.paper, backs=False)
    except Unprintable as error:
        advice = _("Nothing was written. Give the staff card another name with --name.")
        raise CommandError(f"{error}\n{advice}") from error
    if "staff" in parts and not name:
        print(_("The staff card has a line for the table's name. To print one, give --name."))


def _save(sheets: Sequence[Sheet], title: str, file: Path, paper: str, *, backs: bool) -> None:
    # The suffix keeps a slip of the fingers from replacing a settings file or the database.
    if file.suffix.lower() != ".pdf":
        raise CommandError(_("Give a file name that ends in .pdf, not {path}.").format(path=file))
    if not file.parent.is_dir():
        raise CommandError(_("There is no folder {folder}.").format(folder=file.parent))
    sides = pages(sheets, title, backs=backs)
    write_whole(file, as_pdf(sides, PAPERS[paper], title=title, two_sided=backs))
    wrote = ngettext(
        "Wrote {count} sheet of {paper} to {file}.",
        "Wrote {count} sheets of {paper} to {file}.",
        len(sheets),
    )
    print(wrote.format(count=len(sheets), paper=paper.title(), file=file))
    print(
        _("Print at actual size, on both sides, turning on the long edge.")
        if backs
        else _("Print at actual size, on one side.")
    )
