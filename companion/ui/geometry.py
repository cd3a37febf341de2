"""Boxes in layout units. The screen is 800 by 480 of them, whatever its size in pixels."""

from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, centre: Point, width: float, height: float | None = None) -> "Box":
        height = width if height is None else height
        return cls(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    def contains(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def moved(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.width, self.height)

    def split_top(self, height: float) -> tuple["Box", "Box"]:
        """The top `height` units, and the rest."""
        rest = Box(self.x, self.y + height, self.width, self.height - height)
        return self._replace(height=height), rest

    def split_left(self, width: float) -> tuple["Box", "Box"]:
        """The left `width` units, and the rest."""
        rest = Box(self.x + width, self.y, self.width - width, self.height)
        return self._replace(width=width), rest

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.x + n * (width + gap), self.y, width, self.height) for n in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.height - gap * (count - 1)) / count
        return [Box(self.x, self.y + n * (height + gap), self.width, height) for n in range(count)]

    def centred_row(self, count: int, width: float, gap: float = 0) -> list["Box"]:
        """Returns `count` centred columns, each `width` wide, or narrower if they must be."""
        if count == 0:
            return []
        total = min(self.width, count * width + (count - 1) * gap)
        return Box.around(self.centre, total, self.height).columns(count, gap)


SCREEN = Box(0, 0, 800, 480)
STAGE, STRIP = SCREEN.split_top(384)
SIGNS = Box(0, 0, 800, 22)
"""Warnings appear here, over any screen, so screens keep their words out of it."""
BLEED = 40
"""How far backdrops reach past each side, to fill a 16:9 display."""
BACKDROP = STAGE.inset(-BLEED, 0)
