"""A Wi-Fi network's name and password, to be typed into a phone."""

from companion.ui import palette, type_scale
from companion.ui.geometry import Box
from companion.ui.scene import Scene


def draw_wifi_details(scene: Scene, box: Box, name: str, password: str) -> None:
    rows = box.split_top(box.height / 2)
    for row, picture, words in zip(
        rows, ("icons/wifi", "icons/lock"), (name, password), strict=True
    ):
        plate = row.inset(0, 3)
        scene.plate(plate, palette.WHITE, radius=12, outline=palette.INK)
        sign, rest = plate.split_left(plate.height)
        scene.picture(picture, sign.inset(7))
        scene.text(words, rest.inset(6, 3), type_scale.LEAD, palette.DEEP_BLUE)
