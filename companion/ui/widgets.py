"""The pieces that many screens are made of."""

import math

from companion.ui import palette, type_scale
from companion.ui.geometry import SIGNS, Box
from companion.ui.layout import inside, left_of, side_page, under
from companion.ui.palette import Colour
from companion.ui.scene import Drawing, Scene, draw

TITLE_ROW = under(SIGNS, gap=2, height=50)
"""This is as wide as the stage, so that margins under it count from the stage's sides."""
TITLE = inside(TITLE_ROW, width=720)
BODY = under(TITLE, gap=12, width=752, height=286)
STORY_PAGE = side_page(width=338)
STORY_PICTURE = left_of(STORY_PAGE, gap=12, width=416)
COVER_PAGE = side_page(width=312, height=304)
COVER = left_of(COVER_PAGE, gap=14, width=440, top=-4, height=318)


def card(scene: Scene, box: Box, fill: Colour = palette.WHITE, *, lit: bool = False) -> None:
    if lit:
        scene.plate(box.inset(-7), palette.YELLOW, radius=25)
    scene.plate(box.moved(0, 5), palette.INK, radius=18, opacity=0.18)
    scene.plate(box, fill, radius=18, outline=palette.INK)


def title(scene: Scene, words: str, box: Box = TITLE) -> None:
    scene.plate(box.moved(0, 4), palette.INK, radius=box.height, opacity=0.18)
    scene.plate(box, palette.WHITE, radius=box.height, outline=palette.INK)
    scene.text(words, box.inset(20, 4), type_scale.LEAD)


def story(
    scene: Scene, picture: Drawing, heading: str, words: str, backdrop: str = "table/backdrop"
) -> None:
    """A picture-book page: a big picture, with a heading and a few lines beside it."""
    scene.backdrop(backdrop)
    draw(scene, picture, STORY_PICTURE)
    card(scene, STORY_PAGE)
    top, rest = STORY_PAGE.inset(20, 14).split_top(76)
    scene.text(heading, top, type_scale.HEADING, palette.BERRY)
    scene.text(words, rest, type_scale.PROSE)


def cover_and_page(scene: Scene, picture: Drawing) -> None:
    """A big picture in `COVER`, and an empty card in `COVER_PAGE` for the caller to fill."""
    scene.backdrop("table/backdrop")
    draw(scene, picture, COVER)
    card(scene, COVER_PAGE)


def pips(scene: Scene, box: Box, count: int, current: int) -> None:
    """Dots that show how far along a run of pages is."""
    for number, cell in enumerate(box.centred_row(count, box.height, 6)):
        fill = palette.YELLOW if number == current else palette.WHITE
        dot = Box.around(cell.centre, cell.width)
        scene.plate(dot, fill, radius=dot.width, outline=palette.INK, thickness=2)


def bar(scene: Scene, box: Box, share: float, fill: Colour) -> None:
    scene.plate(box, palette.MIST, radius=box.height)
    filled = round(box.width * min(1, max(0, share)))
    if filled:
        scene.plate(box._replace(width=max(box.height, filled)), fill, radius=box.height)
    scene.plate(box, None, radius=box.height, outline=palette.INK)


def numeral(words: str) -> Drawing:
    """A number to stand where a picture would."""

    def drawing(scene: Scene, box: Box) -> None:
        disc = Box.around(box.centre, box.height * max(1, len(words) * 0.45), box.height)
        scene.plate(disc, palette.WHITE, radius=box.height, outline=palette.INK)
        scene.text(words, disc.inset(4), box.height * 0.62)

    return drawing


def minutes_and_seconds(seconds: float) -> str:
    """Formats as m:ss, rounded up so that a countdown shows 0:00 only when it is over."""
    return "{}:{:02}".format(*divmod(max(0, math.ceil(round(seconds, 3))), 60))
