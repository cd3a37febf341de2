"""Rasterises the SVG art and the plates, sharp at any size. Colours come premultiplied by alpha."""

import io
import math
import re
from functools import lru_cache
from pathlib import Path

import pygame

from companion.bundled import bundled
from companion.ui import thorvg
from companion.ui.scene import Picture, Plate

Size = tuple[int, int]

_VIEW_BOX = re.compile(r'viewBox="0 0 ([\d.]+) ([\d.]+)"')


def render_picture(
    picture: Picture, room: Size, rotation: int = 0, needs_alpha: bool = True
) -> pygame.Surface:
    """Fits the picture into the room, and then turns it by a display's `rotation`."""
    name, angle = picture.name, picture.angle + rotation
    if Path(name).is_absolute():  # An owner's photograph; our own art has short names.
        from companion.ui.photo import render_photo  # Imported late, since Pillow is slow to load.

        if photo := render_photo(name, room):
            return _posed(photo.premul_alpha(), picture, angle)
        name = "icons/help"
    source, width, height = _source(name)
    scale = min(room[0] / width, room[1] / height)
    size = max(1, round(width * scale)), max(1, round(height * scale))
    if not thorvg.is_available():
        return _posed(_drawn_by_sdl(source, size), picture, angle)
    size = max(1, round(size[0] * picture.squeeze)), size[1]
    return thorvg.draw(
        source, *_placing((width, height), size, angle), picture.opacity, needs_alpha
    )


def render_plate(plate: Plate, size: Size, scale: float) -> pygame.Surface:
    # Plates are drawn through SVG, because pygame's own rounded rectangles have jagged corners.
    width, height = size
    stroke = min(plate.thickness * scale, width / 2, height / 2) if plate.outline else 0
    radius = max(0, min(plate.radius * scale, width / 2, height / 2) - stroke / 2)
    source = (
        f'<svg viewBox="0 0 {width} {height}"><rect x="{stroke / 2}" y="{stroke / 2}" '
        f'width="{width - stroke}" height="{height - stroke}" rx="{radius}" '
        f'fill="{plate.fill or "none"}" stroke="{plate.outline or "none"}" '
        f'stroke-width="{stroke}" opacity="{plate.opacity}"/></svg>'
    )
    if thorvg.is_available():
        return thorvg.draw(source, size, (1, 0, 0, 0, 1, 0))
    return _drawn_by_sdl(source, size)


def _placing(drawn: tuple[float, float], size: Size, angle: int) -> tuple[Size, thorvg.Matrix]:
    """Stretches a drawing to a size, and turns it in the middle of a sprite that holds it."""
    cos, sin = (round(part(math.radians(angle)), 9) for part in (math.cos, math.sin))
    width = math.ceil(size[0] * abs(cos) + size[1] * abs(sin))
    height = math.ceil(size[0] * abs(sin) + size[1] * abs(cos))
    across, down = size[0] / drawn[0], size[1] / drawn[1]
    return (width, height), (
        *(across * cos, -down * sin, (width - size[0] * cos + size[1] * sin) / 2),
        *(across * sin, down * cos, (height - size[0] * sin - size[1] * cos) / 2),
    )


def _posed(sprite: pygame.Surface, picture: Picture, angle: int) -> pygame.Surface:
    """Squeezes, turns and fades what is already pixels."""
    if picture.squeeze != 1:
        width = max(1, round(sprite.get_width() * picture.squeeze))
        sprite = pygame.transform.smoothscale(sprite, (width, sprite.get_height()))
    if angle % 90:
        sprite = pygame.transform.rotozoom(sprite, -angle, 1)
    elif angle:
        sprite = pygame.transform.rotate(sprite, -angle)
    if picture.opacity != 1:
        sprite.fill([round(255 * picture.opacity)] * 4, None, pygame.BLEND_RGBA_MULT)
    return sprite


@lru_cache(maxsize=128)
def _source(name: str) -> tuple[str, float, float]:
    path = bundled("assets") / "art" / f"{name}.svg"
    source = path.read_text(encoding="utf-8")
    view_box = _VIEW_BOX.search(source)
    if view_box is None:
        raise ValueError(f'{path} needs a viewBox that starts with "0 0"')
    return source, float(view_box[1]), float(view_box[2])


def _drawn_by_sdl(source: str, size: Size) -> pygame.Surface:
    """The slow way, for a machine that has no build of ThorVG."""
    # Only pygame-ce can load an SVG at a size, so the size is written into the root element.
    sized = source.replace("<svg", f'<svg width="{size[0]}" height="{size[1]}"', 1)
    return pygame.image.load(io.BytesIO(sized.encode()), "art.svg").premul_alpha()
