"""Where a Doudou hides behind each hideaway, and where it peeps out."""

import math
from pathlib import Path
from typing import NamedTuple

from companion.games.doudou.pictures.staging import Spot


class _Edge(NamedTuple):
    """The point of a hideaway's outline that a head comes past, in hundredths of its picture."""

    x: float
    y: float
    heading: float
    """Degrees clockwise from straight up."""
    lean: float


_PHOTOGRAPH = _Edge(4, 34, -80, -24)
_EDGES = {
    "doudou/hideaways/armchair": _Edge(19, 28, -66, -30),
    "doudou/hideaways/basket": _Edge(17, 36, -52, -27),
    "doudou/hideaways/bed": _Edge(56, 38, 0, -6),
    "doudou/hideaways/bookshelf": _Edge(10, 36, -84, -33),
    "doudou/hideaways/cubes": _Edge(25, 40, -60, -18),
    "doudou/hideaways/curtain": _Edge(10, 42, -84, -33),
    "doudou/hideaways/cushions": _Edge(21, 30, -70, -27),
    "doudou/hideaways/door": _Edge(15, 36, -82, -33),
    "doudou/hideaways/plant": _Edge(19, 33, -50, -33),
    "doudou/hideaways/tent": _Edge(32, 46, -62, -27),
    "doudou/hideaways/toy-box": _Edge(15, 28, -68, -30),
    "doudou/hideaways/wardrobe": _Edge(16, 44, -84, -33),
}
# These are shares of the Doudou's size.
_FACE_ABOVE_CENTRE = 0.17
_FACE_PAST_EDGE = 0.25


def hidden(hideaway: Spot) -> Spot:
    """Small enough to be covered by the slimmest hideaway."""
    return Spot(hideaway.x, hideaway.y + hideaway.size * 0.1, hideaway.size * 0.36)


def peeping(doudou: str, size: float, hideaway: str, behind: Spot) -> Spot:
    """The whole face shows, and most of the body stays hidden."""
    edge = _EDGES.get(hideaway, _PHOTOGRAPH)
    heading, lean = math.radians(edge.heading), math.radians(edge.lean)
    out = size * _FACE_PAST_EDGE
    down = 0 if is_photograph(doudou) else size * _FACE_ABOVE_CENTRE
    return Spot(
        behind.box.x + behind.size * edge.x / 100 + out * math.sin(heading) - down * math.sin(lean),
        behind.box.y + behind.size * edge.y / 100 - out * math.cos(heading) + down * math.cos(lean),
        size,
        edge.lean,
    )


def is_photograph(picture: str) -> bool:
    return Path(picture).is_absolute()


def size_for(doudou: str, size: float) -> float:
    """A photograph fills its square, so it is drawn smaller to cover no more than a toy does."""
    return size * 0.74 if is_photograph(doudou) else size
