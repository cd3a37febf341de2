"""The six buttons' faces, to cut out."""

from companion.printing.measuring import UNDER_RULER, circle, measured_sheet, millimetres
from companion.printing.sheets import Sheet
from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene
from companion.ui.strip import LOOKS, draw_face
from companion.words import _
from hardware.keys import PANEL_KEYS, Key

_GAP = 6
_BLEED = 1
"""The colour runs past the line, so that a wavering cut leaves no white edge."""


def sheets(diameter: float) -> list[Sheet]:
    places = _places(diameter)
    has_spares = len(places) >= 2 * len(PANEL_KEYS)
    keys = PANEL_KEYS * 2 if has_spares else PANEL_KEYS
    advice = _(
        "Each face is {size} across. Cut along the thin circle. Put the face under the button's "
        "clear cap, or stick it on top and cover it with clear film. Thin paper lets the light "
        "through."
    ).format(size=millimetres(diameter))
    if has_spares:
        advice += " " + _("The second set is spare.")
    made = []
    for start in range(0, len(keys), len(places)):
        made.append(sheet := measured_sheet(_("Button faces"), advice))
        for key, place in zip(keys[start:], places, strict=False):
            _face(sheet.front, key, Box.around(place.centre, diameter))
    return made


def _places(diameter: float) -> list[Box]:
    step = diameter + _GAP
    across = max(count for count in (1, 2, 3, 6) if count * step <= UNDER_RULER.width)
    down = int(UNDER_RULER.height // step)
    rows = UNDER_RULER.split_top(down * step)[0].rows(down)
    return [place for row in rows for place in row.columns(across)]


def _face(scene: Scene, key: Key, box: Box) -> None:
    scene.plate(box.inset(-_BLEED), LOOKS[key].colour, radius=box.width)
    middle = box.inset(box.width * 0.08)
    if key is Key.MENU:
        _menu_face(scene, middle)
    else:
        draw_face(scene, key, middle)
    circle(scene, box.centre, box.width)


def _menu_face(scene: Scene, box: Box) -> None:
    """The key's own icon has a thin ring, which would be taken for the line to cut along."""
    scene.plate(box, palette.INK, radius=box.width)
    for bar in box.inset(box.width * 0.24, box.height * 0.27).rows(3, gap=box.height * 0.08):
        scene.plate(bar, palette.WHITE, radius=bar.height)
