"""Lays pieces out on sheets, with marks to cut by. A side of a sheet is a scene, in millimetres."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.printing.paper import BODY, CAPTION, PAGE, Size
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw

_MARK_LENGTH, _MARK_WIDTH = 4, 0.15
_CAPTION_SIZE = 2.8


class Piece(NamedTuple):
    face: Drawing
    back: Drawing | None = None


@dataclass(frozen=True)
class Sheet:
    title: str
    front: Scene = field(default_factory=Scene)
    back: Scene = field(default_factory=Scene)


def whole_sheet(title: str, drawing: Drawing) -> Sheet:
    sheet = Sheet(title)
    draw(sheet.front, drawing, BODY)
    return sheet


def cut_sheets(title: str, pieces: Sequence[Piece], size: Size) -> list[Sheet]:
    """Lays the pieces edge to edge, so that one cut serves two of them."""
    places = _places(size)
    sheets = []
    for start in range(0, len(pieces), len(places)):
        sheet, batch = Sheet(title), pieces[start : start + len(places)]
        for piece, place in zip(batch, places, strict=False):
            draw(sheet.front, piece.face, place)
            if piece.back:
                draw(sheet.back, piece.back, _behind(place))
        _mark_corners(sheet.front, places[: len(batch)])
        sheets.append(sheet)
    return sheets


def pages(sheets: Sequence[Sheet], credit: str, *, backs: bool) -> list[Scene]:
    """With backs, every sheet has two pages, so that a blank one keeps the next sheet in step."""
    sides = []
    for number, sheet in enumerate(sheets, 1):
        front = Scene()
        left, right = CAPTION.columns(2)
        label = f"{number}/{len(sheets)} · {sheet.title}"
        front.text(label, left, _CAPTION_SIZE, palette.SLATE, "left")
        front.text(credit, right, _CAPTION_SIZE, palette.SLATE, "right")
        front.shapes += sheet.front.shapes
        sides += [front, sheet.back] if backs else [front]
    return sides


def _places(size: Size) -> list[Box]:
    width, height = size
    across, down = int(BODY.width // width), int(BODY.height // height)
    block = Box.around(BODY.centre, across * width, down * height)
    return [place for row in block.rows(down) for place in row.columns(across)]


def _behind(place: Box) -> Box:
    """The same place, once the sheet has been turned over on its long edge."""
    return place._replace(x=PAGE.width - place.right)


def _mark_corners(scene: Scene, places: Sequence[Box]) -> None:
    corners = {(x, y) for box in places for x in (box.x, box.right) for y in (box.y, box.bottom)}
    for corner in sorted(corners):
        scene.plate(Box.around(corner, _MARK_LENGTH, _MARK_WIDTH), palette.INK, radius=0)
        scene.plate(Box.around(corner, _MARK_WIDTH, _MARK_LENGTH), palette.INK, radius=0)
