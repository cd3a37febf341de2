"""A frame as plain values. Screens describe one; the painter turns it into pixels."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec

from companion.ui import type_scale
from companion.ui.geometry import BACKDROP, Box, Point
from companion.ui.palette import INK, Colour
from hardware.keys import Key

Align = Literal["left", "centre", "right"]
_Details = ParamSpec("_Details")


class Picture(NamedTuple):
    box: Box
    name: str
    angle: int
    opacity: float
    squeeze: float


class Text(NamedTuple):
    box: Box
    words: str
    size: float
    colour: Colour
    align: Align


class Plate(NamedTuple):
    box: Box
    fill: Colour | None
    radius: float
    outline: Colour | None
    thickness: float
    opacity: float


Shape = Picture | Text | Plate
Target = Key | Callable[[], None]


class Scene:
    """Shapes from back to front, and the places that can be touched."""

    def __init__(self) -> None:
        self.shapes: list[Shape] = []
        self.targets: list[tuple[Box, Target]] = []
        self.key_badges: list[tuple[Box, Key]] = []
        """Where keys are pictured, so that the table can ring one that must be held."""

    def backdrop(self, name: str) -> None:
        self.picture(name, BACKDROP)

    def picture(
        self, name: str, box: Box, *, angle: float = 0, opacity: float = 1, squeeze: float = 1
    ) -> None:
        """Fits assets/art/NAME.svg into the box.

        `angle` is in degrees clockwise; `squeeze` narrows the picture, as of a card turning over.
        Each is rounded, so that an animation reuses a few cached sprites.
        """
        self.shapes.append(
            Picture(box, name, round(angle / 3) * 3 % 360, round(opacity, 1), round(squeeze, 1))
        )

    def text(
        self,
        words: str,
        box: Box,
        size: float = type_scale.PROSE,
        colour: Colour = INK,
        align: Align = "centre",
    ) -> None:
        """Wraps the words, shrinks them if it must, and centres them from top to bottom."""
        if words:
            self.shapes.append(Text(box, words, size, colour, align))

    def plate(
        self,
        box: Box,
        fill: Colour | None,
        *,
        radius: float = 16,
        outline: Colour | None = None,
        thickness: float = 3,
        opacity: float = 1,
    ) -> None:
        """A rounded rectangle; a radius of half its height or more makes a pill or a disc."""
        if box.width > 0 and box.height > 0:
            self.shapes.append(Plate(box, fill, radius, outline, thickness, round(opacity, 2)))

    def touchable(self, box: Box, target: Target) -> None:
        """Touching the box presses the key, or calls the function if no key does the same."""
        self.targets.append((box, target))

    def target_at(self, point: Point) -> Target | None:
        return next((touch for box, touch in reversed(self.targets) if box.contains(point)), None)

    @property
    def texts(self) -> list[str]:
        return [shape.words for shape in self.shapes if isinstance(shape, Text)]

    @property
    def pictures(self) -> list[str]:
        return [shape.name for shape in self.shapes if isinstance(shape, Picture)]


Drawing = str | Callable[[Scene, Box], None]
"""A picture's name, or a function that draws something richer into a box."""


def draw(scene: Scene, drawing: Drawing, box: Box) -> None:
    if isinstance(drawing, str):
        scene.picture(drawing, box)
    else:
        drawing(scene, box)


def remembered(
    drawing: Callable[Concatenate[Scene, _Details], None],
) -> Callable[Concatenate[Scene, _Details], None]:
    """Caches a drawing's shapes. It must depend only on its arguments, and not be touchable."""

    @lru_cache(maxsize=64)
    def shapes(*details: Any, **named: Any) -> list[Shape]:
        scratch = Scene()
        drawing(scratch, *details, **named)
        return scratch.shapes

    @wraps(drawing)
    def redraw(scene: Scene, /, *details: Any, **named: Any) -> None:
        scene.shapes += shapes(*details, **named)

    return redraw
