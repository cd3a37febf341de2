"""Pictures that say which key to press, for players who cannot read."""

from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Drawing, Scene, draw
from companion.ui.strip import key_badge
from hardware.keys import Key


def draw_press(scene: Scene, box: Box, key: Key, nudge: float = 0) -> None:
    """Draws a finger coming down on a key."""
    side = box.height * 0.58
    badge = Box.around((box.centre[0], box.bottom - side / 2), side)
    key_badge(scene, key, badge)
    scene.picture("doudou/hand", badge.moved(0, side * (0.14 * nudge - 0.78)))


def draw_offer(scene: Scene, box: Box, key: Key, result: Drawing, nudge: float = 0) -> None:
    """Draws a finger on the key, and an arrow to the picture of what the key does."""
    arrow = min(36, box.width / 6)
    scene.plate(box, palette.PAPER, radius=16)
    press, picture = box.inset(6).columns(2, gap=arrow)
    draw_press(scene, press, key, nudge)
    scene.picture("icons/next", Box.around(box.centre, arrow))
    draw(scene, result, picture)
    scene.touchable(box, key)
