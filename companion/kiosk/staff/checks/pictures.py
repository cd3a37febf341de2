"""The self-test's pictures: a key of the panel, and the Pi's header with pins marked."""

from companion.kiosk.health import KEY_NAMES
from companion.kiosk.staff.checks.check_result import Marks
from companion.system import header
from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.layout import corner, inside
from companion.ui.scene import Scene
from companion.ui.strip import key_badge
from companion.words import _
from hardware.keys import Key

_PITCH = 32
_TAG = 30


def draw_key(scene: Scene, cell: Box, key: Key, mark: str | None, is_asked: bool = False) -> None:
    button, name = cell.split_top(cell.height - 40)
    disc = Box.around(button.centre, 84 if is_asked else 66)
    if is_asked:
        scene.plate(disc.inset(-10), palette.ORANGE, radius=disc.width, outline=palette.INK)
    _draw_badge(scene, key, disc)
    if mark:
        badge = corner(disc, 34, right=-14, top=-12)
        scene.plate(badge, palette.WHITE, radius=badge.width, outline=palette.INK, thickness=2)
        scene.picture(mark, badge.inset(4))
    colour = palette.BERRY if is_asked else palette.INK
    scene.text(_(KEY_NAMES[key.value]), name, type_scale.SMALL, colour)


def draw_header(scene: Scene, box: Box, marks: Marks) -> None:
    """Draws the Pi from above, with the header along its far edge and the SD card on the left."""
    strip = Box.around(box.centre, 20 * _PITCH + 8, 2 * _PITCH + 8)
    board = Box(box.x, strip.y - 7, box.width, box.bottom - strip.y + 7)
    scene.plate(board, palette.MINT, radius=16, outline=palette.FOREST)
    scene.picture("kiosk/sd-card", inside(board, left=5, bottom=8, width=40, height=44))
    scene.picture("icons/usb", inside(board, right=5, bottom=8, width=40, height=44))
    scene.plate(strip, palette.INK, radius=10)
    columns = strip.inset(4).columns(20)
    for position in header.pin_names():
        is_inner = position % 2
        cell = columns[(position - 1) // 2].rows(2)[is_inner]
        is_marked = position in marks
        if is_marked:
            _draw_tag(scene, cell, 1 if is_inner else -1, marks[position])
        fill, ink = (palette.YELLOW, palette.INK) if is_marked else (palette.SLATE, palette.WHITE)
        pin = cell.inset(0 if is_marked else 3)
        scene.plate(pin, fill, radius=4 if position == 1 else _PITCH)
        size = type_scale.SMALL if is_marked else type_scale.FINE
        scene.text(str(position), cell.inset(1), size, ink)


def _draw_tag(scene: Scene, pin: Box, outwards: int, belongs: Key | str) -> None:
    x, y = pin.centre
    scene.plate(Box.around((x, y + outwards * 20), 6, 24), palette.YELLOW, radius=0)
    tag = Box.around((x, y + outwards * 42), _TAG)
    if isinstance(belongs, Key):
        _draw_badge(scene, belongs, tag)
    else:
        tag = tag.inset(-1, 2)
        scene.plate(tag, palette.WHITE, radius=7, outline=palette.INK, thickness=1)
        size = type_scale.FINE if len(belongs) > 2 else type_scale.SMALL
        # Four letters would touch the outline at any size of the scale.
        scene.text(belongs, tag, tag.height * 0.42 if len(belongs) > 3 else size)


def _draw_badge(scene: Scene, key: Key, box: Box) -> None:
    if key is Key.BIG:
        scene.picture("icons/press", box)
    else:
        key_badge(scene, key, box)
