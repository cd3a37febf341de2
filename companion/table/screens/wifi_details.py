"""A Wi-Fi network's name and password, to be typed into a phone."""

import textwrap

from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene

_LETTERS_IN_LARGE, _LETTERS_A_LINE = 12, 16


def draw_wifi_details(scene: Scene, box: Box, name: str, password: str) -> None:
    rows = box.split_top(box.height / 2)
    for row, picture, words in zip(
        rows, ("icons/wifi", "icons/lock"), (name, password), strict=True
    ):
        plate = row.inset(0, 3)
        scene.plate(plate, palette.WHITE, radius=12, outline=palette.INK)
        sign, rest = plate.split_left(plate.height)
        scene.picture(picture, sign.inset(7))
        lines = textwrap.fill(words, _LETTERS_A_LINE)
        size = type_scale.LEAD if len(words) <= _LETTERS_IN_LARGE else type_scale.NOTE
        scene.text(lines, rest.inset(6, 2), size, palette.DEEP_BLUE)
