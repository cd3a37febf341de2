"""The strip along the bottom, which shows what each key does now."""

import math
from typing import NamedTuple

from companion.ui import palette, type_scale
from companion.ui.geometry import BLEED, STRIP, Box
from companion.ui.layout import corner
from companion.ui.palette import Colour
from companion.ui.scene import Drawing, Scene, draw, remembered
from companion.ui.widgets import card
from hardware.keys import PANEL_KEYS, Key


class KeyLook(NamedTuple):
    box: Box
    colour: Colour
    shade: Colour
    face: str


_FIVE, _MENU = STRIP.inset(6, 6).split_left(704)
_BOXES = (*_FIVE.columns(5, gap=6), _MENU.split_left(6)[1])
_COLOURS = (
    (palette.YELLOW, palette.GOLD),
    (palette.RED, palette.BERRY),
    (palette.GREEN, palette.FOREST),
    (palette.WHITE, palette.GREY),
    (palette.BLUE, palette.DEEP_BLUE),
    (palette.SLATE, palette.NIGHT),
)
LOOKS = {
    key: KeyLook(box, colour, shade, f"icons/{key.value}")
    for key, box, (colour, shade) in zip(PANEL_KEYS, _BOXES, _COLOURS, strict=True)
}
_RING_DOTS = 12


def draw_band(scene: Scene) -> None:
    scene.plate(STRIP.inset(-BLEED, 0), palette.INK, radius=0)


@remembered
def draw_idle_key(scene: Scene, key: Key) -> None:
    look = LOOKS[key]
    scene.plate(look.box, palette.WHITE, radius=14, opacity=0.06)
    scene.picture(look.face, Box.around(look.box.centre, 34), opacity=0.2)


def draw_key(scene: Scene, key: Key, label: str, picture: Drawing) -> None:
    # Only a named picture is cached, since a function may draw something else each time.
    (_draw_named_key if isinstance(picture, str) else _draw_key)(scene, key, label, picture)


def _draw_key(scene: Scene, key: Key, label: str, picture: Drawing) -> None:
    look = LOOKS[key]
    top, caption = look.box.split_top(57)
    scene.plate(look.box, look.shade, radius=14)
    scene.plate(look.box._replace(height=look.box.height - 4), look.colour, radius=14)
    if key is not Key.MENU:
        draw_face(scene, key, corner(top, 30, left=5, top=5))
    draw(scene, picture, Box.around(top.centre, 50).moved(0 if key is Key.MENU else 8, 0))
    caption = caption.inset(4, 0)._replace(height=22).moved(0, -1)
    scene.plate(caption, palette.PAPER, radius=11)
    scene.text(label, caption.inset(4, 0), type_scale.SMALL)


_draw_named_key = remembered(_draw_key)


def draw_held_key(scene: Scene, key: Key, label: str, picture: Drawing, progress: float) -> None:
    """Draws a key that must be held, with a ring of dots that fills as it is held."""

    def ringed(scene: Scene, box: Box) -> None:
        scene.plate(
            box.inset(-2), palette.PAPER, radius=box.width, outline=palette.INK, thickness=2
        )
        draw(scene, picture, box.inset(12))
        _draw_dots(scene, box.inset(5), progress, dot_size=9)

    _draw_key(scene, key, label, ringed)


def ring_badge(scene: Scene, badge: Box, progress: float) -> None:
    """Draws the same ring around a key's badge on the stage."""
    rim = badge.width * 0.24
    ring = badge.inset(-rim)
    scene.plate(ring, None, radius=ring.width, outline=palette.PAPER, thickness=rim)
    scene.plate(ring, None, radius=ring.width, outline=palette.INK, thickness=2)
    _draw_dots(scene, ring.inset(rim * 0.55), progress, dot_size=rim * 0.95)


def _draw_dots(scene: Scene, circle: Box, progress: float, dot_size: float) -> None:
    (x, y), reach = circle.centre, circle.width / 2
    for number in range(_RING_DOTS):
        angle = math.tau * number / _RING_DOTS
        is_filled = number < progress * _RING_DOTS
        centre = (x + reach * math.sin(angle), y - reach * math.cos(angle))
        dot = Box.around(centre, dot_size if is_filled else dot_size * 0.55)
        scene.plate(dot, palette.BERRY if is_filled else palette.SLATE, radius=dot.width)


def key_badge(scene: Scene, key: Key, box: Box) -> None:
    """A key as it looks on the panel, to mark what pressing it chooses."""
    scene.plate(box, LOOKS[key].colour, radius=box.width, outline=palette.INK)
    draw_face(scene, key, box.inset(box.width * 0.14))
    scene.key_badges.append((box, key))


def choice_card(scene: Scene, box: Box, key: Key, picture: Drawing, words: str) -> None:
    """A big picture of what a key chooses."""
    card(scene, box)
    above, below = box.inset(10).split_top(box.height - 92)
    draw(scene, picture, above)
    scene.text(words, below.split_top(48)[0], type_scale.LEAD)
    key_badge(scene, key, Box.around((box.centre[0], box.bottom - 2), 56))


def draw_face(scene: Scene, key: Key, box: Box) -> None:
    backing = palette.SKY if key is Key.CLOUD else palette.PAPER
    scene.plate(box, backing, radius=box.width)
    scene.picture(LOOKS[key].face, box.inset(box.width * 0.12))
