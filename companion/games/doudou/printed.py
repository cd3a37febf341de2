"""The sheet that puts every tile's sticker in the same place."""

from companion.games.doudou.rules.tiles import TILES
from companion.printing import print_scale
from companion.printing.measuring import (
    UNDER_RULER,
    circle,
    line_across,
    line_down,
    measured_sheet,
    millimetres,
)
from companion.printing.sheets import Sheet
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.layout import corner, inside, under
from companion.ui.scene import Scene
from companion.words import _

# The stencil is set by a corner, so it fits tiles of any size. The rulebook gives none.
_FROM_EDGE = 3
_CLEARANCE = 1
_HANDLE = 16
_GUIDING_EDGE = 0.8


def sticker_sheets(diameter: float) -> list[Sheet]:
    advice = _(
        "Only Doudou's {count} Clue tiles take a sticker, on the night side. If one back differs "
        "from the others, players can tell the Solution by it. So use stickers of one kind, and "
        "put them all in the same place, the same way up."
    ).format(count=len(TILES))
    sheet = measured_sheet(_("Stickers for the tiles"), advice)
    stencils, steps = UNDER_RULER.split_top(72)
    *places, picture = stencils.split_top(62)[0].columns(3)
    side = _FROM_EDGE + diameter + _CLEARANCE + _HANDLE
    for place in places:
        _stencil(sheet.front, Box.around(place.centre, side), diameter)
    sheet.front.picture("doudou/stickers", picture)
    all_steps = _steps()
    for number, (step, row) in enumerate(zip(all_steps, steps.rows(len(all_steps)), strict=True)):
        _step(sheet.front, row, number + 1, *step)
    return [sheet]


def _stencil(scene: Scene, box: Box, diameter: float) -> None:
    scene.plate(box, palette.SKY, radius=0)
    line_across(scene, (box.x, box.y + _GUIDING_EDGE / 2), box.width, _GUIDING_EDGE)
    line_down(scene, (box.right - _GUIDING_EDGE / 2, box.y), box.height, _GUIDING_EDGE)
    window = corner(box, diameter + _CLEARANCE, top=_FROM_EDGE, right=_FROM_EDGE)
    scene.plate(window, palette.WHITE, radius=window.width)
    circle(scene, window.centre, window.width)
    scene.picture("icons/star", inside(box, left=2, width=9, height=9))
    scene.picture("icons/moon", inside(box, bottom=2, width=9, height=9))
    words = _("For stickers of {size}").format(size=millimetres(diameter))
    scene.text(words, under(box, gap=1, height=5, width=50), print_scale.SMALL, palette.SLATE)


def _steps() -> list[tuple[str, str]]:
    cut = _("Cut out a blue stencil, and its round window. The other is spare.")
    place = _(
        "Lay a tile night side up, with the star on the left and the moon at the bottom. Line up "
        "the stencil's two dark edges with the tile's top and right edges."
    )
    look = _(
        "The window must show no part of a star or a moon, on any tile. If it does, use smaller "
        "stickers."
    )
    try_one = _("Stick one through the window, and try that tile on the reader, through the case.")
    enrol = _("Stick the rest. Then enrol them under “Tiles” in the staff menu, and make a backup.")
    return [
        ("icons/scissors", cut),
        ("doudou/tile-back", place),
        ("icons/eye", look),
        ("icons/reader", try_one),
        ("icons/sticker", enrol),
    ]


def _step(scene: Scene, row: Box, number: int, picture: str, words: str) -> None:
    figure, rest = row.split_left(8)
    place, rest = rest.split_left(22)
    scene.text(str(number), figure, print_scale.AMOUNT, palette.SLATE)
    scene.picture(picture, place.inset(2))
    scene.text(words, rest.inset(2, 0), print_scale.PROSE, align="left")
