"""The drilling template: the row of six holes, in strips to join if the paper is too narrow."""

from collections.abc import Sequence
from string import ascii_uppercase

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
from companion.ui.layout import corner, inside, left_of, right_of
from companion.ui.scene import Scene
from companion.ui.strip import LOOKS
from companion.words import _
from hardware.keys import PANEL_KEYS, Key

_BAND = 12
"""Above and below the holes, for the keys' pictures and the joining marks."""
_TAB, _MARK, _GAP = 10, 6, 4
_EDGE = 0.1


def sheets(hole: float, spacing: float) -> list[Sheet]:
    strips = _strips(spacing)
    height = hole + 2 * _BAND
    on_a_sheet = int(UNDER_RULER.height // (height + _GAP))
    made = []
    for number, keys in enumerate(strips):
        row = number % on_a_sheet
        if row == 0:
            advice = _advice(hole, spacing, is_joined=len(strips) > 1)
            made.append(measured_sheet(_("Drilling template"), advice))
        top = row * (height + _GAP)
        box = inside(UNDER_RULER, top=top, width=len(keys) * spacing, height=height)
        scene = made[-1].front
        if number > 0:
            _tab(scene, box, ascii_uppercase[number - 1])
        if number < len(strips) - 1:
            _end(scene, box, ascii_uppercase[number])
        _strip(scene, box, keys, hole)
    return made


def _strips(spacing: float) -> list[Sequence[Key]]:
    """Every strip has as many holes, and a join falls halfway between two."""
    if len(PANEL_KEYS) * spacing <= UNDER_RULER.width:
        return [PANEL_KEYS]
    each = max(count for count in (1, 2, 3) if count * spacing + 2 * _TAB <= UNDER_RULER.width)
    return [PANEL_KEYS[start : start + each] for start in range(0, len(PANEL_KEYS), each)]


def _advice(hole: float, spacing: float, *, is_joined: bool) -> str:
    sizes = _(
        "Holes of {hole}, with centres {spacing} apart: {span} from the first centre to the last."
    ).format(
        hole=millimetres(hole),
        spacing=millimetres(spacing),
        span=millimetres(spacing * (len(PANEL_KEYS) - 1)),
    )
    joining = _(
        "Cut out the strips. Glue each one's right end over the grey tab with the same letter, "
        "so that the half circles meet."
    )
    drilling = _(
        "Tape the template to the outside of the case, with the star on the left, and punch each "
        "centre. Try one hole in scrap first."
    )
    return " ".join([sizes, joining, drilling] if is_joined else [sizes, drilling])


def _strip(scene: Scene, box: Box, keys: Sequence[Key], hole: float) -> None:
    scene.plate(box, None, radius=0, outline=palette.SLATE, thickness=_EDGE)
    line_across(scene, (box.x, box.centre[1]), box.width)
    for key, cell in zip(keys, box.columns(len(keys)), strict=True):
        x, y = cell.centre
        circle(scene, cell.centre, hole)
        line_down(scene, (x, y - hole / 2 - 1), hole + 2)
        scene.picture(LOOKS[key].face, inside(cell, top=1.5, width=8, height=8))
        label = inside(cell, bottom=3, height=5)
        scene.text(millimetres(hole), label, print_scale.FINE, palette.SLATE)


def _tab(scene: Scene, strip: Box, letter: str) -> None:
    tab = left_of(strip, gap=0, width=_TAB)
    _marks(scene, strip, strip.x)
    scene.plate(tab, palette.MIST, radius=0, outline=palette.SLATE, thickness=_EDGE)
    scene.text(letter, tab, print_scale.HEADING, palette.BERRY)


def _end(scene: Scene, strip: Box, letter: str) -> None:
    _marks(scene, strip, strip.right)
    scene.plate(right_of(strip, gap=0, width=_MARK), palette.WHITE, radius=0)
    label = corner(strip, _MARK, top=_MARK / 4, right=_MARK / 2)
    scene.text(letter, label, print_scale.HEADING, palette.BERRY)


def _marks(scene: Scene, strip: Box, x: float) -> None:
    """Two, far apart, so that a join cannot be crooked. The caller hides their outer halves."""
    for y in (strip.y + _MARK * 0.75, strip.bottom - _MARK * 0.75):
        circle(scene, (x, y), _MARK)
        line_across(scene, (x - _MARK / 2, y), _MARK)
