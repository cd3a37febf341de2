"""Places a box by its neighbour, or by the box that holds it.

The keywords mean the same everywhere. `left`, `right`, `top` and `bottom` are margins from that
edge of the given box, and a negative one overhangs it. A `width` or `height` with no margin is
centred. Without one, the new box fills whatever its margins leave.
"""

from companion.ui.geometry import STAGE, Box


def inside(
    box: Box,
    *,
    left: float | None = None,
    right: float | None = None,
    top: float | None = None,
    bottom: float | None = None,
    width: float | None = None,
    height: float | None = None,
) -> Box:
    x, width = _span(box.x, box.width, left, right, width)
    y, height = _span(box.y, box.height, top, bottom, height)
    return Box(x, y, width, height)


def corner(
    box: Box,
    size: float,
    *,
    left: float | None = None,
    right: float | None = None,
    top: float | None = None,
    bottom: float | None = None,
) -> Box:
    """A square, such as a badge, in the corner where the two given margins meet."""
    return inside(box, left=left, right=right, top=top, bottom=bottom, width=size, height=size)


def under(
    box: Box,
    *,
    gap: float,
    height: float,
    left: float | None = None,
    right: float | None = None,
    width: float | None = None,
) -> Box:
    x, width = _span(box.x, box.width, left, right, width)
    return Box(x, box.bottom + gap, width, height)


def left_of(
    box: Box, *, gap: float, width: float, top: float | None = None, height: float | None = None
) -> Box:
    y, height = _span(box.y, box.height, top, None, height)
    return Box(box.x - gap - width, y, width, height)


def right_of(
    box: Box, *, gap: float, width: float, top: float | None = None, height: float | None = None
) -> Box:
    y, height = _span(box.y, box.height, top, None, height)
    return Box(box.right + gap, y, width, height)


def side_page(*, width: float, height: float = 300) -> Box:
    """The page of words at the right of a screen that has no title."""
    return inside(STAGE, right=20, top=44, width=width, height=height)


def _span(
    start: float, room: float, before: float | None, after: float | None, length: float | None
) -> tuple[float, float]:
    """Where the new box starts along one axis, and how long it is."""
    if length is None:
        return start + (before or 0), room - (before or 0) - (after or 0)
    if before is not None and after is not None:
        raise ValueError("Give a size and one margin, or two margins and no size.")
    if before is not None:
        return start + before, length
    if after is not None:
        return start + room - after - length, length
    return start + (room - length) / 2, length
