"""A tile that turns over, and a burst of stars."""

import math

from companion.ui.geometry import Box
from companion.ui.motion import progress
from companion.ui.scene import Scene

FLIP_SECONDS = 0.5


def width_when_turned(turned: float) -> float:
    """Returns a turning tile's share of its width, in tenths so that a flip reuses sprites."""
    return max(0.1, round(abs(math.cos(turned * math.pi)), 1))


def burst(scene: Scene, box: Box, age: float, start: float) -> None:
    """Stars fly from the middle of the box to its rim, and fade."""
    flown, faded = progress(age, start, 0.7), progress(age, start + 1.0, 0.5)
    if not flown or faded > 0.9:
        return
    x, y = box.centre
    for number in range(10):
        angle = number * math.tau / 10
        reach = flown * (0.5 if number % 2 else 0.42)
        at = (x + math.cos(angle) * reach * box.width, y + math.sin(angle) * reach * box.height)
        picture = "icons/sparkle" if number % 2 else "icons/star"
        scene.picture(picture, Box.around(at, 40), opacity=1 - faded)
