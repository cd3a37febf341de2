"""The table of scores, with a line for each seat, and the winners' podium."""

from collections.abc import Collection, Mapping, Sequence

from companion.games.doodads.names import portrait
from companion.ui import palette, type_scale
from companion.ui.geometry import Box, Point
from companion.ui.layout import inside
from companion.ui.scene import Scene
from companion.ui.widgets import card

SCORED_PICTURES = (
    "doodads/coins",
    "doodads/ingredients/cabbage",
    "doodads/thing",
    "doodads/doodad",
)


def score_table(
    scene: Scene,
    room: Box,
    pictures: Sequence[str],
    lines: Mapping[str, Sequence[str]],
    winners: Collection[str] = (),
) -> None:
    box = Box.around(room.centre, room.width, min(room.height, 68 * (len(lines) + 1)))
    card(scene, box)
    top, *rows = box.inset(10, 8).rows(len(lines) + 1, gap=2)
    for picture, cell in zip(pictures, top.columns(len(pictures) + 1)[1:], strict=True):
        scene.picture(picture, cell.inset(2))
    for (seat, line), row in zip(lines.items(), rows, strict=True):
        scene.plate(row, palette.YELLOW if seat in winners else palette.PAPER, radius=14)
        head, *cells = row.columns(len(line) + 1)
        scene.picture(portrait(seat), head.inset(1))
        for words, cell in zip(line, cells, strict=True):
            scene.text(words, cell, type_scale.LEAD)


def podium(scene: Scene, centre: Point, winners: Sequence[str]) -> None:
    box = Box.around(centre, 360, 260)
    scene.picture("doodads/winner", box)
    step = inside(box, width=240, height=110)
    for seat, cell in zip(winners, step.centred_row(len(winners), step.height), strict=True):
        scene.picture(portrait(seat), inside(cell, bottom=0, height=cell.width))
    scene.picture("doodads/crown", Box.around((step.centre[0], step.y - 28), 58))
