"""Draws a QR code from the scene's rectangles."""

from functools import lru_cache
from itertools import groupby

from companion.ui import palette
from companion.ui.geometry import Box
from companion.ui.scene import Scene

_QUIET_MODULES = 4
# Closes the hairlines that rounding to pixels would leave between rows.
_OVERLAP = 0.3


def draw_qr(scene: Scene, box: Box, text: str) -> None:
    """The box must be square, and white."""
    rows = _modules(text)
    side = box.width // (len(rows) + 2 * _QUIET_MODULES)
    square = Box.around(box.centre, side * len(rows))
    for down, row in enumerate(rows):
        across = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                bar = Box(square.x + across * side, square.y + down * side, length * side, side)
                scene.plate(bar.inset(0, -_OVERLAP), palette.INK, radius=0)
            across += length


def wifi_code(name: str, password: str) -> str:
    """The text that makes a phone's camera offer to join a network."""
    from segno.helpers import make_wifi_data

    return make_wifi_data(name, password, security="WPA")


@lru_cache(maxsize=2)
def _modules(text: str) -> tuple[bytes, ...]:
    import segno

    # Left to itself, segno writes "é" in Latin-1, which is not how a network's name has it.
    return tuple(bytes(row) for row in segno.make_qr(text, error="m", encoding="utf-8").matrix)
