"""Rasterises the SVG art and the plates, sharp at any size."""

import io
import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

from companion.bundled import bundled
from companion.ui.scene import Picture, Plate

Size = tuple[int, int]

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')


def render_picture(picture: Picture, room: Size) -> pygame.Surface:
    sprite = _fitted(picture.name, room)
    if picture.squeeze != 1:
        width = max(1, round(sprite.get_width() * picture.squeeze))
        sprite = pygame.transform.smoothscale(sprite, (width, sprite.get_height()))
    if picture.angle:
        sprite = pygame.transform.rotozoom(sprite, -picture.angle, 1)
    if picture.opacity != 1:
        sprite.fill((255, 255, 255, round(255 * picture.opacity)), None, pygame.BLEND_RGBA_MULT)
    return sprite


def render_plate(plate: Plate, size: Size, scale: float) -> pygame.Surface:
    # Plates are drawn through SVG, because pygame's own rounded rectangles have jagged corners.
    # That is slow, so only the corners are drawn, and what lies between them is stretched.
    stroke = plate.thickness * scale if plate.outline else 0
    radius = max(0, min(plate.radius * scale, size[0] / 2, size[1] / 2) - stroke / 2)
    width, height = (min(side, 2 * math.ceil(radius + stroke) + 3) for side in size)
    corners = _rasterise(
        f'<svg width="{width}" height="{height}"><rect x="{stroke / 2}" y="{stroke / 2}" '
        f'width="{width - stroke}" height="{height - stroke}" rx="{radius}" '
        f'fill="{plate.fill or "none"}" stroke="{plate.outline or "none"}" '
        f'stroke-width="{stroke}" opacity="{plate.opacity}"/></svg>'
    )
    return _stretched(corners, size)


def _stretched(small: pygame.Surface, size: Size) -> pygame.Surface:
    """Repeats the middle column of pixels, and the middle row."""
    width, height = small.get_size()
    pixels, line, middle = pygame.image.tobytes(small, "RGBA"), 4 * width, 4 * (width // 2)
    rows = [pixels[start : start + line] for start in range(0, len(pixels), line)]
    rows = [r[:middle] + r[middle : middle + 4] * (size[0] - width) + r[middle:] for r in rows]
    rows[height // 2] *= 1 + size[1] - height
    return pygame.image.frombytes(b"".join(rows), size, "RGBA")


def _fitted(name: str, room: Size) -> pygame.Surface:
    if Path(name).is_absolute():  # An owner's photograph; our own art has short names.
        from companion.ui.photo import render_photo  # Imported late, since Pillow is slow to load.

        return render_photo(name, room) or _fitted("icons/help", room)
    source, width, height = _source(name)
    scale = min(room[0] / width, room[1] / height)
    # Only pygame-ce can load an SVG at a size, so the size is written into the root element.
    sized = f'<svg width="{max(1, round(width * scale))}" height="{max(1, round(height * scale))}"'
    return _rasterise(source.replace("<svg", sized, 1))


@lru_cache(maxsize=128)
def _source(name: str) -> tuple[str, float, float]:
    path = bundled("assets") / "art" / f"{name}.svg"
    source = path.read_text(encoding="utf-8")
    view_box = _VIEW_BOX.search(source)
    if view_box is None:
        raise ValueError(f'{path} needs a viewBox that starts with "0 0"')
    return source, float(view_box[1]), float(view_box[2])


def _rasterise(svg: str) -> pygame.Surface:
    return pygame.image.load(io.BytesIO(svg.encode()), "art.svg")
