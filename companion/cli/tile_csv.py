"""Writes the tile map as CSV that a spreadsheet will not alter, and reads what one saves."""

import csv
import io
import re
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from companion.cli.errors import CommandError
from companion.cli.text_cell import text_cell
from companion.cli.uid_cell import read_uid, write_uid
from companion.settings.scalars import BadValue, suggestion
from companion.settings.text_file import NotPlainText, UnreadableFile, read_text
from companion.settings.yaml_file import excerpt
from companion.store.values import Tag
from companion.table.tags import FIRST_BOX
from companion.words import N_, _

COLUMNS = ("uid", "box", "tile")
MOST_PROBLEMS = 30

_NOT_CSV = N_("This is not a CSV file. Save it as CSV from the spreadsheet.")
_DELIMITERS = ",;\t|"
_KEPT_AS_TEXT = re.compile(r'="(.*)"|\'(.*?)\'?')
_BOX = re.compile(r"0*([1-9][0-9]{0,2})(?:[.,]0+)?")


class _Row(NamedTuple):
    number: int
    cells: list[str]


def write_tile_map(tags: Mapping[str, Tag], table_name: str) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow((*COLUMNS, "table"))
    by_box = sorted(tags.items(), key=lambda item: (len(item[1].box), item[1].box, item[1].tile))
    name = text_cell(table_name)
    writer.writerows((write_uid(uid), tag.box, tag.tile, name) for uid, tag in by_box)
    return text.getvalue()


def read_tile_map(path: Path, tiles: Sequence[str]) -> dict[str, Tag]:
    """Returns the tags by UID, or raises a CommandError that lists the bad rows by number."""
    try:
        columns, rows = _find_table(read_text(path))
    except NotPlainText:
        raise CommandError(f"{path}: {_(_NOT_CSV)}") from None
    except (UnreadableFile, BadValue) as error:
        raise CommandError(f"{path}: {error}") from None
    found = _Found()
    problems = []
    for row in rows:
        cells = dict.fromkeys(columns, "") | {
            name: row.cells[place] for name, place in columns.items() if place < len(row.cells)
        }
        try:
            uid = read_uid(cells["uid"])
            tag = Tag(_read_box(cells.get("box", FIRST_BOX)), _read_tile(cells["tile"], tiles))
            found.add(uid, tag, row.number)
        except BadValue as error:
            message = _("{file}, row {row}: {message}")
            problems.append(message.format(file=path, row=row.number, message=error))
    if len(problems) > MOST_PROBLEMS:
        message = _("Bad rows in all: {count}.")
        problems[MOST_PROBLEMS:] = [message.format(count=len(problems))]
    if problems:
        raise CommandError("\n".join(problems))
    return found.tags


class _Found:
    """Holds each UID and each box's tile once. A row that is simply repeated does no harm."""

    def __init__(self) -> None:
        self.tags: dict[str, Tag] = {}
        self._rows: dict[str | Tag, int] = {}

    def add(self, uid: str, tag: Tag, row: int) -> None:
        if self.tags.get(uid) == tag:
            return
        if uid in self._rows:
            message = _("Row {row} has this UID too. One sticker can be on only one tile.")
            raise BadValue(message.format(row=self._rows[uid]))
        if tag in self._rows:
            message = _("Row {row} has {tile} of box {box} too. Delete one, or change its box.")
            raise BadValue(message.format(row=self._rows[tag], tile=tag.tile, box=tag.box))
        self.tags[uid] = tag
        self._rows[uid] = self._rows[tag] = row


def _find_table(text: str) -> tuple[dict[str, int], list[_Row]]:
    """Tries each delimiter until it finds the row of headings. Rows above that are ignored."""
    for delimiter in _DELIMITERS:
        rows = _split(text, delimiter)
        for index, row in enumerate(rows):
            if columns := _columns_named(row):
                body = [below for below in rows[index + 1 :] if not _columns_named(below)]
                if not body:
                    raise BadValue(_("There are no tiles under the headings."))
                return columns, body
    raise BadValue(_("There is no row of headings. Start the file with: uid,box,tile"))


def _split(text: str, delimiter: str) -> list[_Row]:
    records = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [_Row(number, [*map(_tidy, cells)]) for number, cells in enumerate(records, 1)]
    except csv.Error:
        raise BadValue(_(_NOT_CSV)) from None
    return [row for row in rows if any(row.cells)]


def _tidy(cell: str) -> str:
    """Strips invisible characters, and the quoting that makes a spreadsheet keep a cell as text."""
    plain = unicodedata.normalize("NFKC", cell).replace("\x1a", "")
    text = "".join(c for c in plain if unicodedata.category(c) != "Cf").strip()
    kept = _KEPT_AS_TEXT.fullmatch(text)
    return (kept[1] or kept[2] or "").strip() if kept else text


def _columns_named(row: _Row) -> dict[str, int] | None:
    names = [cell.casefold() for cell in row.cells]
    if "uid" not in names or "tile" not in names:
        return None
    for name in COLUMNS:
        if names.count(name) > 1:
            raise BadValue(_('Two columns are headed "{name}". Rename one.').format(name=name))
    # If a misspelt "box" were ignored, every tile would go into the first box.
    if "box" not in names and sum(map(bool, names)) > 2:
        raise BadValue(_('No column is headed "box". Add one, or leave only uid and tile.'))
    return {name: names.index(name) for name in COLUMNS if name in names}


def _read_box(cell: str) -> str:
    if not (box := _BOX.fullmatch(cell)):
        message = _("{value} is not a box. Write its number: 1, 2 and so on.")
        raise BadValue(message.format(value=excerpt(cell)))
    return box[1]


def _read_tile(cell: str, tiles: Sequence[str]) -> str:
    halves = (re.sub(r"[\s_\u2010-\u2015]+", "-", half.strip()) for half in cell.split("/"))
    tile = "/".join(halves).casefold()
    if tile in tiles:
        return tile
    if not cell:
        raise BadValue(_("The tile is missing. Fill it in, or delete the row."))
    message = _("{value} is not a tile. {suggestion}")
    raise BadValue(message.format(value=excerpt(cell), suggestion=suggestion(cell, tiles)))
